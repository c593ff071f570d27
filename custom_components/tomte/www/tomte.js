// Built from frontend/ by script/generate. Do not edit.
var O3=Object.defineProperty;var l9=Object.getOwnPropertyDescriptor;var x=(L,H,C)=>()=>{if(C)throw C[0];try{return L&&(H=L(L=0)),H}catch(V){throw C=[V],V}};var v9=(L,H)=>{for(var C in H)O3(L,C,{get:H[C],enumerable:!0})};var v=(L,H,C,V)=>{for(var e=V>1?void 0:V?l9(H,C):H,r=L.length-1,M;r>=0;r--)(M=L[r])&&(e=(V?M(H,C,e):M(e))||e);return V&&e&&O3(H,C,e),e};var y3,k3,B2,T5,R2,w3,b3,P5,F2,T3,P3,B5,B3,$2,R3,E2,F3,a1,$3,R5,E3,D3,_3,N3,I3,D2,W3,U3,z3,G3,Q3,q3,j3,K3,v1,X3,Y3,_2,J3,C0,H0,F5,V0,L0,e0,r0,M0,t0,i0,o0,N2,a0,A0,r2,n0,d0,R=x(()=>{y3="M10 4A4 4 0 0 0 6 8A4 4 0 0 0 10 12A4 4 0 0 0 14 8A4 4 0 0 0 10 4M10 6A2 2 0 0 1 12 8A2 2 0 0 1 10 10A2 2 0 0 1 8 8A2 2 0 0 1 10 6M17 12C16.84 12 16.76 12.08 16.76 12.24L16.5 13.5C16.28 13.68 15.96 13.84 15.72 14L14.44 13.5C14.36 13.5 14.2 13.5 14.12 13.6L13.16 15.36C13.08 15.44 13.08 15.6 13.24 15.68L14.28 16.5V17.5L13.24 18.32C13.16 18.4 13.08 18.56 13.16 18.64L14.12 20.4C14.2 20.5 14.36 20.5 14.44 20.5L15.72 20C15.96 20.16 16.28 20.32 16.5 20.5L16.76 21.76C16.76 21.92 16.84 22 17 22H19C19.08 22 19.24 21.92 19.24 21.76L19.4 20.5C19.72 20.32 20.04 20.16 20.28 20L21.5 20.5C21.64 20.5 21.8 20.5 21.8 20.4L22.84 18.64C22.92 18.56 22.84 18.4 22.76 18.32L21.72 17.5V16.5L22.76 15.68C22.84 15.6 22.92 15.44 22.84 15.36L21.8 13.6C21.8 13.5 21.64 13.5 21.5 13.5L20.28 14C20.04 13.84 19.72 13.68 19.4 13.5L19.24 12.24C19.24 12.08 19.08 12 19 12H17M10 13C7.33 13 2 14.33 2 17V20H11.67C11.39 19.41 11.19 18.77 11.09 18.1H3.9V17C3.9 16.36 7.03 14.9 10 14.9C10.43 14.9 10.87 14.94 11.3 15C11.5 14.36 11.77 13.76 12.12 13.21C11.34 13.08 10.6 13 10 13M18.04 15.5C18.84 15.5 19.5 16.16 19.5 17.04C19.5 17.84 18.84 18.5 18.04 18.5C17.16 18.5 16.5 17.84 16.5 17.04C16.5 16.16 17.16 15.5 18.04 15.5Z",k3="M13.07 10.41A5 5 0 0 0 13.07 4.59A3.39 3.39 0 0 1 15 4A3.5 3.5 0 0 1 15 11A3.39 3.39 0 0 1 13.07 10.41M5.5 7.5A3.5 3.5 0 1 1 9 11A3.5 3.5 0 0 1 5.5 7.5M7.5 7.5A1.5 1.5 0 1 0 9 6A1.5 1.5 0 0 0 7.5 7.5M16 17V19H2V17S2 13 9 13 16 17 16 17M14 17C13.86 16.22 12.67 15 9 15S4.07 16.31 4 17M15.95 13A5.32 5.32 0 0 1 18 17V19H22V17S22 13.37 15.94 13Z",B2="M6,6.9L3.87,4.78L5.28,3.37L7.4,5.5L6,6.9M13,1V4H11V1H13M20.13,4.78L18,6.9L16.6,5.5L18.72,3.37L20.13,4.78M4.5,10.5V12.5H1.5V10.5H4.5M19.5,10.5H22.5V12.5H19.5V10.5M6,20H18A2,2 0 0,1 20,22H4A2,2 0 0,1 6,20M12,5A6,6 0 0,1 18,11V19H6V11A6,6 0 0,1 12,5M12,7A4,4 0 0,0 8,11V17H16V11A4,4 0 0,0 12,7Z",T5="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z",R2="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16",w3="M11,4H13V16L18.5,10.5L19.92,11.92L12,19.84L4.08,11.92L5.5,10.5L11,16V4Z",b3="M13,20H11V8L5.5,13.5L4.08,12.08L12,4.16L19.92,12.08L18.5,13.5L13,8V20Z",P5="M22.11,21.46L2.39,1.73L1.11,3L5.83,7.72C5.29,8.73 5,9.86 5,11V17L3,19V20H18.11L20.84,22.73L22.11,21.46M7,18V11C7,10.39 7.11,9.79 7.34,9.23L16.11,18H7M10,21H14A2,2 0 0,1 12,23A2,2 0 0,1 10,21M8.29,5.09C8.82,4.75 9.4,4.5 10,4.29C10,4.19 10,4.1 10,4A2,2 0 0,1 12,2A2,2 0 0,1 14,4C14,4.1 14,4.19 14,4.29C16.97,5.17 19,7.9 19,11V15.8L17,13.8V11A5,5 0 0,0 12,6C11.22,6 10.45,6.2 9.76,6.56L8.29,5.09Z",F2="M10 21H14C14 22.1 13.1 23 12 23S10 22.1 10 21M21 19V20H3V19L5 17V11C5 7.9 7 5.2 10 4.3V4C10 2.9 10.9 2 12 2S14 2.9 14 4V4.3C17 5.2 19 7.9 19 11V17L21 19M17 11C17 8.2 14.8 6 12 6S7 8.2 7 11V18H17V11Z",T3="M20.71,4.63L19.37,3.29C19,2.9 18.35,2.9 17.96,3.29L9,12.25L11.75,15L20.71,6.04C21.1,5.65 21.1,5 20.71,4.63M7,14A3,3 0 0,0 4,17C4,18.31 2.84,19 2,19C2.92,20.22 4.5,21 6,21A4,4 0 0,0 10,17A3,3 0 0,0 7,14Z",P3="M15,13H16.5V15.82L18.94,17.23L18.19,18.53L15,16.69V13M19,8H5V19H9.67C9.24,18.09 9,17.07 9,16A7,7 0 0,1 16,9C17.07,9 18.09,9.24 19,9.67V8M5,21C3.89,21 3,20.1 3,19V5C3,3.89 3.89,3 5,3H6V1H8V3H16V1H18V3H19A2,2 0 0,1 21,5V11.1C22.24,12.36 23,14.09 23,16A7,7 0 0,1 16,23C14.09,23 12.36,22.24 11.1,21H5M16,11.15A4.85,4.85 0 0,0 11.15,16C11.15,18.68 13.32,20.85 16,20.85A4.85,4.85 0 0,0 20.85,16C20.85,13.32 18.68,11.15 16,11.15Z",B5="M12 2C17.5 2 22 6.5 22 12S17.5 22 12 22 2 17.5 2 12 6.5 2 12 2M12 4C10.1 4 8.4 4.6 7.1 5.7L18.3 16.9C19.3 15.5 20 13.8 20 12C20 7.6 16.4 4 12 4M16.9 18.3L5.7 7.1C4.6 8.4 4 10.1 4 12C4 16.4 7.6 20 12 20C13.9 20 15.6 19.4 16.9 18.3Z",B3="M12,3C6.5,3 2,6.58 2,11C2.05,13.15 3.06,15.17 4.75,16.5C4.75,17.1 4.33,18.67 2,21C4.37,20.89 6.64,20 8.47,18.5C9.61,18.83 10.81,19 12,19C17.5,19 22,15.42 22,11C22,6.58 17.5,3 12,3M12,17C7.58,17 4,14.31 4,11C4,7.69 7.58,5 12,5C16.42,5 20,7.69 20,11C20,14.31 16.42,17 12,17Z",$2="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",R3="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z",E2="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z",F3="M7.41,15.41L12,10.83L16.59,15.41L18,14L12,8L6,14L7.41,15.41Z",a1="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",$3="M20,19V7H4V19H20M20,3A2,2 0 0,1 22,5V19A2,2 0 0,1 20,21H4A2,2 0 0,1 2,19V5C2,3.89 2.9,3 4,3H20M13,17V15H18V17H13M9.58,13L5.57,9H8.4L11.7,12.3C12.09,12.69 12.09,13.33 11.7,13.72L8.42,17H5.59L9.58,13Z",R5="M9 4L11.5 9.5L17 12L11.5 14.5L9 20L6.5 14.5L1 12L6.5 9.5L9 4M9 8.83L8 11L5.83 12L8 13L9 15.17L10 13L12.17 12L10 11L9 8.83M19 9L17.74 6.26L15 5L17.74 3.75L19 1L20.25 3.75L23 5L20.25 6.26L19 9M19 23L17.74 20.26L15 19L17.74 17.75L19 15L20.25 17.75L23 19L20.25 20.26L19 23Z",E3="M2.39 1.73L1.11 3L4.21 6.1C4.08 6.39 4 6.69 4 7V17C4 19.21 7.59 21 12 21C14.3 21 16.38 20.5 17.84 19.73L20.84 22.73L22.11 21.46L2.39 1.73M6 9.64C6.76 10.07 7.7 10.42 8.76 10.65L12.11 14C12.07 14 12.04 14 12 14C9.58 14 7.3 13.4 6 12.45V9.64M12 19C8.13 19 6 17.5 6 17V14.77C7.61 15.55 9.72 16 12 16C12.68 16 13.34 15.95 14 15.87L16.34 18.23C15.33 18.65 13.87 19 12 19M8.64 5.44L7.06 3.86C8.42 3.33 10.13 3 12 3C16.42 3 20 4.79 20 7V16.8L18 14.8V14.77L18 14.78L16.45 13.25C17.05 13.03 17.58 12.76 18 12.45V9.64C16.97 10.22 15.61 10.65 14.06 10.86L12.19 9C15.94 8.94 18 7.5 18 7C18 6.5 15.87 5 12 5C10.66 5 9.54 5.18 8.64 5.44Z",D3="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z",_3="M20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12M22,12A10,10 0 0,1 12,22A10,10 0 0,1 2,12A10,10 0 0,1 12,2A10,10 0 0,1 22,12M10,9.5C10,10.3 9.3,11 8.5,11C7.7,11 7,10.3 7,9.5C7,8.7 7.7,8 8.5,8C9.3,8 10,8.7 10,9.5M17,9.5C17,10.3 16.3,11 15.5,11C14.7,11 14,10.3 14,9.5C14,8.7 14.7,8 15.5,8C16.3,8 17,8.7 17,9.5M12,17.23C10.25,17.23 8.71,16.5 7.81,15.42L9.23,14C9.68,14.72 10.75,15.23 12,15.23C13.25,15.23 14.32,14.72 14.77,14L16.19,15.42C15.29,16.5 13.75,17.23 12,17.23Z",N3="M17 4H20C21.1 4 22 4.9 22 6V8H20V6H17V4M4 8V6H7V4H4C2.9 4 2 4.9 2 6V8H4M20 16V18H17V20H20C21.1 20 22 19.1 22 18V16H20M7 18H4V16H2V18C2 19.1 2.9 20 4 20H7V18M16 10V14H8V10H16M18 8H6V16H18V8Z",I3="M13 19C13 19.34 13.04 19.67 13.09 20H4C2.9 20 2 19.11 2 18V6C2 4.89 2.89 4 4 4H10L12 6H20C21.1 6 22 6.89 22 8V13.81C21.39 13.46 20.72 13.22 20 13.09V8H4V18H13.09C13.04 18.33 13 18.66 13 19M20 18V15H18V18H15V20H18V23H20V20H23V18H20Z",D2="M12.1,18.55L12,18.65L11.89,18.55C7.14,14.24 4,11.39 4,8.5C4,6.5 5.5,5 7.5,5C9.04,5 10.54,6 11.07,7.36H12.93C13.46,6 14.96,5 16.5,5C18.5,5 20,6.5 20,8.5C20,11.39 16.86,14.24 12.1,18.55M16.5,3C14.76,3 13.09,3.81 12,5.08C10.91,3.81 9.24,3 7.5,3C4.42,3 2,5.41 2,8.5C2,12.27 5.4,15.36 10.55,20.03L12,21.35L13.45,20.03C18.6,15.36 22,12.27 22,8.5C22,5.41 19.58,3 16.5,3Z",W3="M7.5,4A5.5,5.5 0 0,0 2,9.5C2,10 2.09,10.5 2.22,11H6.3L7.57,7.63C7.87,6.83 9.05,6.75 9.43,7.63L11.5,13L12.09,11.58C12.22,11.25 12.57,11 13,11H21.78C21.91,10.5 22,10 22,9.5A5.5,5.5 0 0,0 16.5,4C14.64,4 13,4.93 12,6.34C11,4.93 9.36,4 7.5,4V4M3,12.5A1,1 0 0,0 2,13.5A1,1 0 0,0 3,14.5H5.44L11,20C12,20.9 12,20.9 13,20L18.56,14.5H21A1,1 0 0,0 22,13.5A1,1 0 0,0 21,12.5H13.4L12.47,14.8C12.07,15.81 10.92,15.67 10.55,14.83L8.5,9.5L7.54,11.83C7.39,12.21 7.05,12.5 6.6,12.5H3Z",U3="M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z",z3="M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3",G3="M24 13L20 17V14H11V12H20V9L24 13M4 20V12H1L11 3L18 9.3V10H15.79L11 5.69L6 10.19V18H16V16H18V20H4Z",Q3="M15 13L11 17V14H2V12H11V9L15 13M5 20V16H7V18H17V10.19L12 5.69L7.21 10H4.22L12 3L22 12H19V20H5Z",q3="M22 20.7L3.3 2L2 3.3L3 4.3V19C3 20.1 3.9 21 5 21H19.7L20.7 22L22 20.7M5 19V6.3L12.6 13.9L11.1 15.8L9 13.1L6 17H15.7L17.7 19H5M8.8 5L6.8 3H19C20.1 3 21 3.9 21 5V17.2L19 15.2V5H8.8",j3="M12,2A7,7 0 0,1 19,9C19,11.38 17.81,13.47 16,14.74V17A1,1 0 0,1 15,18H9A1,1 0 0,1 8,17V14.74C6.19,13.47 5,11.38 5,9A7,7 0 0,1 12,2M9,21V20H15V21A1,1 0 0,1 14,22H10A1,1 0 0,1 9,21M12,4A5,5 0 0,0 7,9C7,11.05 8.23,12.81 10,13.58V16H14V13.58C15.77,12.81 17,11.05 17,9A5,5 0 0,0 12,4Z",K3="M11 15H6L13 1V9H18L11 23V15Z",v1="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",X3="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z",Y3="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",_2="M19,13H5V11H19V13Z",J3="M17,4V10L15,8L13,10V4H9V20H19V4H17M3,7V5H5V4C5,2.89 5.9,2 7,2H19C20.05,2 21,2.95 21,4V20C21,21.05 20.05,22 19,22H7C5.95,22 5,21.05 5,20V19H3V17H5V13H3V11H5V7H3M5,5V7H7V5H5M5,19H7V17H5V19M5,13H7V11H5V13Z",C0="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",H0="M8,6.2V4H7V2H17V4H16V12L18,14V16H17.8L14,12.2V4H10V8.2L8,6.2M20,20.7L18.7,22L12.8,16.1V22H11.2V16H6V14L8,12V11.3L2,5.3L3.3,4L20,20.7M8.8,14H10.6L9.7,13.1L8.8,14Z",F5="M16,12V4H17V2H7V4H8V12L6,14V16H11.2V22H12.8V16H18V14L16,12M8.8,14L10,12.8V4H14V12.8L15.2,14H8.8Z",V0="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",L0="M22.11 21.46L2.39 1.73L1.11 3L6.25 8.14C6.1 8.41 6 8.7 6 9V14.5L9.5 18V21H14.5V18L15.31 17.2L20.84 22.73L22.11 21.46M13.09 16.59L12.67 17H11.33L10.92 16.59L8 13.67V9.89L13.89 15.78L13.09 16.59M12.2 9L10.2 7H14V3H16V7C17 7 18 8 18 9V14.5L17.85 14.65L16 12.8V9.09C16 9.06 15.95 9 15.92 9H12.2M10 6.8L8 4.8V3H10V6.8Z",e0="M22,13.5C22,15.26 20.7,16.72 19,16.96V20A2,2 0 0,1 17,22H13.2V21.7A2.7,2.7 0 0,0 10.5,19C9,19 7.8,20.21 7.8,21.7V22H4A2,2 0 0,1 2,20V16.2H2.3C3.79,16.2 5,15 5,13.5C5,12 3.79,10.8 2.3,10.8H2V7A2,2 0 0,1 4,5H7.04C7.28,3.3 8.74,2 10.5,2C12.26,2 13.72,3.3 13.96,5H17A2,2 0 0,1 19,7V10.04C20.7,10.28 22,11.74 22,13.5M17,15H18.5A1.5,1.5 0 0,0 20,13.5A1.5,1.5 0 0,0 18.5,12H17V7H12V5.5A1.5,1.5 0 0,0 10.5,4A1.5,1.5 0 0,0 9,5.5V7H4V9.12C5.76,9.8 7,11.5 7,13.5C7,15.5 5.75,17.2 4,17.88V20H6.12C6.8,18.25 8.5,17 10.5,17C12.5,17 14.2,18.25 14.88,20H17V15Z",r0="M2,21L23,12L2,3V10L17,12L2,14V21Z",M0="M23,4.1V2.3L21.2,2.1C21.1,2.1 20.5,2 19.5,2C15.4,2 12.4,3.2 10.7,5.3C9.4,4.5 7.6,4 5.5,4C4.5,4 3.8,4.1 3.8,4.1L1.9,4.4L2,6.1C2.1,9.1 3.6,14.8 8.8,14.8C8.9,14.8 8.9,14.8 9,14.8V18.2C5.2,18.7 2,20 2,20V22H22V20C22,20 18.8,18.7 15,18.2V15C21.3,14.9 23,7.8 23,4.1M12,18C11.7,18 11.3,18 11,18V12.4C11,12.4 10.8,9 8,9C8,9 9.5,9.8 9.9,12.7C9.5,12.8 9.1,12.8 8.8,12.8C4.2,12.8 4,6.1 4,6.1C4,6.1 4.6,6 5.5,6C7.4,6 10.5,6.4 11.4,9.1C11.9,4.6 17,4 19.5,4C20.4,4 21,4.1 21,4.1C21,4.1 21,13.1 14.7,13.1C14.5,13.1 14.2,13.1 14,13.1C14,11.1 16,8.1 16,8.1C13,9.1 13,13 13,13V18C12.7,18 12.3,18 12,18Z",t0="M12,6.7L13.45,10.55L17.3,12L13.45,13.45L12,17.3L10.55,13.45L6.7,12L10.55,10.55L12,6.7M12,1L9,9L1,12L9,15L12,23L15,15L23,12L15,9L12,1Z",i0="M18,18H6V6H18V18Z",o0="M3.5,19A1.5,1.5 0 0,1 5,20.5A1.5,1.5 0 0,1 3.5,22A1.5,1.5 0 0,1 2,20.5A1.5,1.5 0 0,1 3.5,19M8.5,16A2.5,2.5 0 0,1 11,18.5A2.5,2.5 0 0,1 8.5,21A2.5,2.5 0 0,1 6,18.5A2.5,2.5 0 0,1 8.5,16M14.5,15C13.31,15 12.23,14.5 11.5,13.65C10.77,14.5 9.69,15 8.5,15C6.54,15 4.91,13.59 4.57,11.74C3.07,11.16 2,9.7 2,8A4,4 0 0,1 6,4L6.77,4.07C7.5,3.41 8.45,3 9.5,3C10.69,3 11.77,3.5 12.5,4.35C13.23,3.5 14.31,3 15.5,3C17.46,3 19.09,4.41 19.43,6.26C20.93,6.84 22,8.3 22,10A4,4 0 0,1 18,14L17.23,13.93C16.5,14.59 15.55,15 14.5,15M6,6A2,2 0 0,0 4,8A2,2 0 0,0 6,10C6.33,10 6.64,9.92 6.92,9.78C6.66,10.12 6.5,10.54 6.5,11A2,2 0 0,0 8.5,13C9.1,13 9.64,12.73 10,12.31V12.31L11.47,10.63L13,12.34V12.34C13.38,12.74 13.91,13 14.5,13C15.5,13 16.33,12.26 16.5,11.3C16.84,11.73 17.39,12 18,12A2,2 0 0,0 20,10A2,2 0 0,0 18,8C17.67,8 17.36,8.08 17.08,8.22C17.34,7.88 17.5,7.46 17.5,7A2,2 0 0,0 15.5,5C14.91,5 14.38,5.26 14,5.66L12.47,7.37L11,5.69V5.69C10.64,5.27 10.1,5 9.5,5C8.5,5 7.67,5.74 7.5,6.7C7.16,6.27 6.61,6 6,6M8.5,17.5A1,1 0 0,0 7.5,18.5A1,1 0 0,0 8.5,19.5A1,1 0 0,0 9.5,18.5A1,1 0 0,0 8.5,17.5Z",N2="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z",a0="M20 8H17V6C17 4.9 16.1 4 15 4H9C7.9 4 7 4.9 7 6V8H4C2.9 8 2 8.9 2 10V20H22V10C22 8.9 21.1 8 20 8M9 6H15V8H9V6M20 18H4V15H6V16H8V15H16V16H18V15H20V18M18 13V12H16V13H8V12H6V13H4V10H20V13H18Z",A0="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z",r2="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z",n0="M9,12C9.53,12.14 9.85,12.69 9.71,13.22L8.41,18.05C8.27,18.59 7.72,18.9 7.19,18.76C6.65,18.62 6.34,18.07 6.5,17.54L7.78,12.71C7.92,12.17 8.47,11.86 9,12M13,12C13.53,12.14 13.85,12.69 13.71,13.22L11.64,20.95C11.5,21.5 10.95,21.8 10.41,21.66C9.88,21.5 9.56,20.97 9.7,20.43L11.78,12.71C11.92,12.17 12.47,11.86 13,12M17,12C17.53,12.14 17.85,12.69 17.71,13.22L16.41,18.05C16.27,18.59 15.72,18.9 15.19,18.76C14.65,18.62 14.34,18.07 14.5,17.54L15.78,12.71C15.92,12.17 16.47,11.86 17,12M17,10V9A5,5 0 0,0 12,4C9.5,4 7.45,5.82 7.06,8.19C6.73,8.07 6.37,8 6,8A3,3 0 0,0 3,11C3,12.11 3.6,13.08 4.5,13.6V13.59C5,13.87 5.14,14.5 4.87,14.96C4.59,15.43 4,15.6 3.5,15.32V15.33C2,14.47 1,12.85 1,11A5,5 0 0,1 6,6C7,3.65 9.3,2 12,2C15.43,2 18.24,4.66 18.5,8.03L19,8A4,4 0 0,1 23,12C23,13.5 22.2,14.77 21,15.46V15.46C20.5,15.73 19.91,15.57 19.63,15.09C19.36,14.61 19.5,14 20,13.72V13.73C20.6,13.39 21,12.74 21,12A2,2 0 0,0 19,10H17Z",d0="M3,12H7A5,5 0 0,1 12,7A5,5 0 0,1 17,12H21A1,1 0 0,1 22,13A1,1 0 0,1 21,14H3A1,1 0 0,1 2,13A1,1 0 0,1 3,12M15,12A3,3 0 0,0 12,9A3,3 0 0,0 9,12H15M12,2L14.39,5.42C13.65,5.15 12.84,5 12,5C11.16,5 10.35,5.15 9.61,5.42L12,2M3.34,7L7.5,6.65C6.9,7.16 6.36,7.78 5.94,8.5C5.5,9.24 5.25,10 5.11,10.79L3.34,7M20.65,7L18.88,10.79C18.74,10 18.47,9.23 18.05,8.5C17.63,7.78 17.1,7.15 16.5,6.64L20.65,7M12.71,16.3L15.82,19.41C16.21,19.8 16.21,20.43 15.82,20.82C15.43,21.21 14.8,21.21 14.41,20.82L12,18.41L9.59,20.82C9.2,21.21 8.57,21.21 8.18,20.82C7.79,20.43 7.79,19.8 8.18,19.41L11.29,16.3C11.5,16.1 11.74,16 12,16C12.26,16 12.5,16.1 12.71,16.3Z"});var I2,W2,$5,m0,M2,p0,g,s0,E5,D5=x(()=>{I2=globalThis,W2=I2.ShadowRoot&&(I2.ShadyCSS===void 0||I2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,$5=Symbol(),m0=new WeakMap,M2=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==$5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(W2&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=m0.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&m0.set(C,H))}return H}toString(){return this.cssText}},p0=L=>new M2(typeof L=="string"?L:L+"",void 0,$5),g=(L,...H)=>{let C=L.length===1?L[0]:H.reduce((V,e,r)=>V+(M=>{if(M._$cssResult$===!0)return M.cssText;if(typeof M=="number")return M;throw Error("Value passed to 'css' function must be a 'css' function result: "+M+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(e)+L[r+1],L[0]);return new M2(C,L,$5)},s0=(L,H)=>{if(W2)L.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),e=I2.litNonce;e!==void 0&&V.setAttribute("nonce",e),V.textContent=C.cssText,L.appendChild(V)}},E5=W2?L=>L:L=>L instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return p0(C)})(L):L});var x9,u9,c9,Z9,h9,S9,U2,l0,f9,g9,t2,i2,z2,v0,A1,o2=x(()=>{D5();D5();({is:x9,defineProperty:u9,getOwnPropertyDescriptor:c9,getOwnPropertyNames:Z9,getOwnPropertySymbols:h9,getPrototypeOf:S9}=Object),U2=globalThis,l0=U2.trustedTypes,f9=l0?l0.emptyScript:"",g9=U2.reactiveElementPolyfillSupport,t2=(L,H)=>L,i2={toAttribute(L,H){switch(H){case Boolean:L=L?f9:null;break;case Object:case Array:L=L==null?L:JSON.stringify(L)}return L},fromAttribute(L,H){let C=L;switch(H){case Boolean:C=L!==null;break;case Number:C=L===null?null:Number(L);break;case Object:case Array:try{C=JSON.parse(L)}catch{C=null}}return C}},z2=(L,H)=>!x9(L,H),v0={attribute:!0,type:String,converter:i2,reflect:!1,useDefault:!1,hasChanged:z2};Symbol.metadata??=Symbol("metadata"),U2.litPropertyMetadata??=new WeakMap;A1=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=v0){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),e=this.getPropertyDescriptor(H,V,C);e!==void 0&&u9(this.prototype,H,e)}}static getPropertyDescriptor(H,C,V){let{get:e,set:r}=c9(this.prototype,H)??{get(){return this[C]},set(M){this[C]=M}};return{get:e,set(M){let t=e?.call(this);r?.call(this,M),this.requestUpdate(H,t,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??v0}static _$Ei(){if(this.hasOwnProperty(t2("elementProperties")))return;let H=S9(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(t2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(t2("properties"))){let C=this.properties,V=[...Z9(C),...h9(C)];for(let e of V)this.createProperty(e,C[e])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,e]of C)this.elementProperties.set(V,e)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let e=this._$Eu(C,V);e!==void 0&&this._$Eh.set(e,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let e of V)C.unshift(E5(e))}else H!==void 0&&C.push(E5(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return s0(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),e=this.constructor._$Eu(H,V);if(e!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:i2).toAttribute(C,V.type);this._$Em=H,r==null?this.removeAttribute(e):this.setAttribute(e,r),this._$Em=null}}_$AK(H,C){let V=this.constructor,e=V._$Eh.get(H);if(e!==void 0&&this._$Em!==e){let r=V.getPropertyOptions(e),M=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:i2;this._$Em=e;let t=M.fromAttribute(C,r.type);this[e]=t??this._$Ej?.get(e)??t,this._$Em=null}}requestUpdate(H,C,V,e=!1,r){if(H!==void 0){let M=this.constructor;if(e===!1&&(r=this[H]),V??=M.getPropertyOptions(H),!((V.hasChanged??z2)(r,C)||V.useDefault&&V.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(M._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:e,wrapped:r},M){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,M??C??this[H]),r!==!0||M!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),e===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[e,r]of this._$Ep)this[e]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[e,r]of V){let{wrapped:M}=r,t=this[e];M!==!0||this._$AL.has(e)||t===void 0||this.C(e,void 0,r,t)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};A1.elementStyles=[],A1.shadowRootOptions={mode:"open"},A1[t2("elementProperties")]=new Map,A1[t2("finalized")]=new Map,g9?.({ReactiveElement:A1}),(U2.reactiveElementVersions??=[]).push("2.1.2")});function y0(L,H){if(!U5(L)||!L.hasOwnProperty("raw"))throw Error("invalid template strings array");return u0!==void 0?u0.createHTML(H):H}function T1(L,H,C=L,V){if(H===D)return H;let e=V!==void 0?C._$Co?.[V]:C._$Cl,r=n2(H)?void 0:H._$litDirective$;return e?.constructor!==r&&(e?._$AO?.(!1),r===void 0?e=void 0:(e=new r(L),e._$AT(L,C,V)),V!==void 0?(C._$Co??=[])[V]=e:C._$Cl=e),e!==void 0&&(H=T1(L,e._$AS(L,H.values),e,V)),H}var N5,x0,G2,u0,I5,n1,W5,O9,b1,A2,n2,U5,g0,_5,a2,c0,Z0,k1,h0,S0,O0,z5,a,Y2,T8,D,p,f0,w1,k0,d2,Q2,W1,P1,q2,j2,K2,X2,w0,y9,b0,H1=x(()=>{N5=globalThis,x0=L=>L,G2=N5.trustedTypes,u0=G2?G2.createPolicy("lit-html",{createHTML:L=>L}):void 0,I5="$lit$",n1=`lit$${Math.random().toFixed(9).slice(2)}$`,W5="?"+n1,O9=`<${W5}>`,b1=document,A2=()=>b1.createComment(""),n2=L=>L===null||typeof L!="object"&&typeof L!="function",U5=Array.isArray,g0=L=>U5(L)||typeof L?.[Symbol.iterator]=="function",_5=`[ 	
\f\r]`,a2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,c0=/-->/g,Z0=/>/g,k1=RegExp(`>|${_5}(?:([^\\s"'>=/]+)(${_5}*=${_5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),h0=/'/g,S0=/"/g,O0=/^(?:script|style|textarea|title)$/i,z5=L=>(H,...C)=>({_$litType$:L,strings:H,values:C}),a=z5(1),Y2=z5(2),T8=z5(3),D=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),f0=new WeakMap,w1=b1.createTreeWalker(b1,129);k0=(L,H)=>{let C=L.length-1,V=[],e,r=H===2?"<svg>":H===3?"<math>":"",M=a2;for(let t=0;t<C;t++){let i=L[t],o,A,n=-1,d=0;for(;d<i.length&&(M.lastIndex=d,A=M.exec(i),A!==null);)d=M.lastIndex,M===a2?A[1]==="!--"?M=c0:A[1]!==void 0?M=Z0:A[2]!==void 0?(O0.test(A[2])&&(e=RegExp("</"+A[2],"g")),M=k1):A[3]!==void 0&&(M=k1):M===k1?A[0]===">"?(M=e??a2,n=-1):A[1]===void 0?n=-2:(n=M.lastIndex-A[2].length,o=A[1],M=A[3]===void 0?k1:A[3]==='"'?S0:h0):M===S0||M===h0?M=k1:M===c0||M===Z0?M=a2:(M=k1,e=void 0);let m=M===k1&&L[t+1].startsWith("/>")?" ":"";r+=M===a2?i+O9:n>=0?(V.push(o),i.slice(0,n)+I5+i.slice(n)+n1+m):i+n1+(n===-2?t:m)}return[y0(L,r+(L[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},d2=class L{constructor({strings:H,_$litType$:C},V){let e;this.parts=[];let r=0,M=0,t=H.length-1,i=this.parts,[o,A]=k0(H,C);if(this.el=L.createElement(o,V),w1.currentNode=this.el.content,C===2||C===3){let n=this.el.content.firstChild;n.replaceWith(...n.childNodes)}for(;(e=w1.nextNode())!==null&&i.length<t;){if(e.nodeType===1){if(e.hasAttributes())for(let n of e.getAttributeNames())if(n.endsWith(I5)){let d=A[M++],m=e.getAttribute(n).split(n1),c=/([.?@])?(.*)/.exec(d);i.push({type:1,index:r,name:c[2],strings:m,ctor:c[1]==="."?q2:c[1]==="?"?j2:c[1]==="@"?K2:P1}),e.removeAttribute(n)}else n.startsWith(n1)&&(i.push({type:6,index:r}),e.removeAttribute(n));if(O0.test(e.tagName)){let n=e.textContent.split(n1),d=n.length-1;if(d>0){e.textContent=G2?G2.emptyScript:"";for(let m=0;m<d;m++)e.append(n[m],A2()),w1.nextNode(),i.push({type:2,index:++r});e.append(n[d],A2())}}}else if(e.nodeType===8)if(e.data===W5)i.push({type:2,index:r});else{let n=-1;for(;(n=e.data.indexOf(n1,n+1))!==-1;)i.push({type:7,index:r}),n+=n1.length-1}r++}}static createElement(H,C){let V=b1.createElement("template");return V.innerHTML=H,V}};Q2=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,e=(H?.creationScope??b1).importNode(C,!0);w1.currentNode=e;let r=w1.nextNode(),M=0,t=0,i=V[0];for(;i!==void 0;){if(M===i.index){let o;i.type===2?o=new W1(r,r.nextSibling,this,H):i.type===1?o=new i.ctor(r,i.name,i.strings,this,H):i.type===6&&(o=new X2(r,this,H)),this._$AV.push(o),i=V[++t]}M!==i?.index&&(r=w1.nextNode(),M++)}return w1.currentNode=b1,e}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},W1=class L{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,e){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=e,this._$Cv=e?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=T1(this,H,C),n2(H)?H===p||H==null||H===""?(this._$AH!==p&&this._$AR(),this._$AH=p):H!==this._$AH&&H!==D&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):g0(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==p&&n2(this._$AH)?this._$AA.nextSibling.data=H:this.T(b1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,e=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=d2.createElement(y0(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===e)this._$AH.p(C);else{let r=new Q2(e,this),M=r.u(this.options);r.p(C),this.T(M),this._$AH=r}}_$AC(H){let C=f0.get(H.strings);return C===void 0&&f0.set(H.strings,C=new d2(H)),C}k(H){U5(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,e=0;for(let r of H)e===C.length?C.push(V=new L(this.O(A2()),this.O(A2()),this,this.options)):V=C[e],V._$AI(r),e++;e<C.length&&(this._$AR(V&&V._$AB.nextSibling,e),C.length=e)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=x0(H).nextSibling;x0(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},P1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,e,r){this.type=1,this._$AH=p,this._$AN=void 0,this.element=H,this.name=C,this._$AM=e,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=p}_$AI(H,C=this,V,e){let r=this.strings,M=!1;if(r===void 0)H=T1(this,H,C,0),M=!n2(H)||H!==this._$AH&&H!==D,M&&(this._$AH=H);else{let t=H,i,o;for(H=r[0],i=0;i<r.length-1;i++)o=T1(this,t[V+i],C,i),o===D&&(o=this._$AH[i]),M||=!n2(o)||o!==this._$AH[i],o===p?H=p:H!==p&&(H+=(o??"")+r[i+1]),this._$AH[i]=o}M&&!e&&this.j(H)}j(H){H===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},q2=class extends P1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===p?void 0:H}},j2=class extends P1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==p)}},K2=class extends P1{constructor(H,C,V,e,r){super(H,C,V,e,r),this.type=5}_$AI(H,C=this){if((H=T1(this,H,C,0)??p)===D)return;let V=this._$AH,e=H===p&&V!==p||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,r=H!==p&&(V===p||e);e&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},X2=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){T1(this,H)}},w0={M:I5,P:n1,A:W5,C:1,L:k0,R:Q2,D:g0,V:T1,I:W1,H:P1,N:j2,U:K2,B:q2,F:X2},y9=N5.litHtmlPolyfillSupport;y9?.(d2,W1),(N5.litHtmlVersions??=[]).push("3.3.3");b0=(L,H,C)=>{let V=C?.renderBefore??H,e=V._$litPart$;if(e===void 0){let r=C?.renderBefore??null;V._$litPart$=e=new W1(H.insertBefore(A2(),r),r,void 0,C??{})}return e._$AI(L),e}});var G5,x1,k9,T0=x(()=>{o2();o2();H1();H1();G5=globalThis,x1=class extends A1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=b0(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return D}};x1._$litElement$=!0,x1.finalized=!0,G5.litElementHydrateSupport?.({LitElement:x1});k9=G5.litElementPolyfillSupport;k9?.({LitElement:x1});(G5.litElementVersions??=[]).push("4.2.2")});var P0=x(()=>{});var b=x(()=>{o2();H1();T0();P0()});var N,B0=x(()=>{N=L=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(L,H)}):customElements.define(L,H)}});function O(L){return(H,C)=>typeof C=="object"?b9(L,H,C):((V,e,r)=>{let M=e.hasOwnProperty(r);return e.constructor.createProperty(r,V),M?Object.getOwnPropertyDescriptor(e,r):void 0})(L,H,C)}var w9,b9,Q5=x(()=>{o2();w9={attribute:!0,type:String,converter:i2,reflect:!1,hasChanged:z2},b9=(L=w9,H,C)=>{let{kind:V,metadata:e}=C,r=globalThis.litPropertyMetadata.get(e);if(r===void 0&&globalThis.litPropertyMetadata.set(e,r=new Map),V==="setter"&&((L=Object.create(L)).wrapped=!0),r.set(C.name,L),V==="accessor"){let{name:M}=C;return{set(t){let i=H.get.call(this);H.set.call(this,t),this.requestUpdate(M,i,L,!0,t)},init(t){return t!==void 0&&this.C(M,void 0,L,t),t}}}if(V==="setter"){let{name:M}=C;return function(t){let i=this[M];H.call(this,t),this.requestUpdate(M,i,L,!0,t)}}throw Error("Unsupported decorator location: "+V)}});function S(L){return O({...L,state:!0,attribute:!1})}var R0=x(()=>{Q5();});var F0=x(()=>{});var B1,U1=x(()=>{B1=(L,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(L,H,C),C)});function m2(L,H){return(C,V,e)=>{let r=M=>M.renderRoot?.querySelector(L)??null;if(H){let{get:M,set:t}=typeof V=="object"?C:e??(()=>{let i=Symbol();return{get(){return this[i]},set(o){this[i]=o}}})();return B1(C,V,{get(){let i=M.call(this);return i===void 0&&(i=r(this),(i!==null||this.hasUpdated)&&t.call(this,i)),i}})}return B1(C,V,{get(){return r(this)}})}}var $0=x(()=>{U1();});var E0=x(()=>{U1();});var D0=x(()=>{U1();});var _0=x(()=>{U1();});var N0=x(()=>{U1();});var P=x(()=>{B0();Q5();R0();F0();$0();E0();D0();_0();N0()});var W,K,Q,d1=x(()=>{W={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},K=L=>(...H)=>({_$litDirective$:L,values:H}),Q=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}}});var T9,I0,J2,W0,z1,u1,P9,G1,U0,C5,p2=x(()=>{H1();({I:T9}=w0),I0=L=>L,J2=L=>L.strings===void 0,W0=()=>document.createComment(""),z1=(L,H,C)=>{let V=L._$AA.parentNode,e=H===void 0?L._$AB:H._$AA;if(C===void 0){let r=V.insertBefore(W0(),e),M=V.insertBefore(W0(),e);C=new T9(r,M,L,L.options)}else{let r=C._$AB.nextSibling,M=C._$AM,t=M!==L;if(t){let i;C._$AQ?.(L),C._$AM=L,C._$AP!==void 0&&(i=L._$AU)!==M._$AU&&C._$AP(i)}if(r!==e||t){let i=C._$AA;for(;i!==r;){let o=I0(i).nextSibling;I0(V).insertBefore(i,e),i=o}}}return C},u1=(L,H,C=L)=>(L._$AI(H,C),L),P9={},G1=(L,H=P9)=>L._$AH=H,U0=L=>L._$AH,C5=L=>{L._$AR(),L._$AA.remove()}});var H5,z0=x(()=>{H1();d1();p2();H5=K(class extends Q{constructor(){super(...arguments),this.key=p}render(L,H){return this.key=L,H}update(L,[H,C]){return H!==this.key&&(G1(L),this.key=H),C}})});var q5=x(()=>{z0()});function B9(L){this._$AN!==void 0?(V5(this),this._$AM=L,G0(this)):this._$AM=L}function R9(L,H=!1,C=0){let V=this._$AH,e=this._$AN;if(e!==void 0&&e.size!==0)if(H)if(Array.isArray(V))for(let r=C;r<V.length;r++)s2(V[r],!1),V5(V[r]);else V!=null&&(s2(V,!1),V5(V));else s2(this,L)}var s2,V5,G0,F9,L5,Q0=x(()=>{p2();d1();d1();s2=(L,H)=>{let C=L._$AN;if(C===void 0)return!1;for(let V of C)V._$AO?.(H,!1),s2(V,H);return!0},V5=L=>{let H,C;do{if((H=L._$AM)===void 0)break;C=H._$AN,C.delete(L),L=H}while(C?.size===0)},G0=L=>{for(let H;H=L._$AM;L=H){let C=H._$AN;if(C===void 0)H._$AN=C=new Set;else if(C.has(L))break;C.add(L),F9(H)}};F9=L=>{L.type==W.CHILD&&(L._$AP??=R9,L._$AQ??=B9)},L5=class extends Q{constructor(){super(...arguments),this._$AN=void 0}_$AT(H,C,V){super._$AT(H,C,V),G0(this),this.isConnected=H._$AU}_$AO(H,C=!0){H!==this.isConnected&&(this.isConnected=H,H?this.reconnected?.():this.disconnected?.()),C&&(s2(this,H),V5(this))}setValue(H){if(J2(this._$Ct))this._$Ct._$AI(H,this);else{let C=[...this._$Ct._$AH];C[this._$Ci]=H,this._$Ct._$AI(C,this,0)}}disconnected(){}reconnected(){}}});var j5,Q1,q0=x(()=>{H1();Q0();d1();j5=new WeakMap,Q1=K(class extends L5{render(L){return p}update(L,[H]){let C=H!==this.G;return C&&this.rt(void 0),(C||this.lt!==this.ct)&&(this.G=H,this.ht=L.options?.host,this.rt(this.ct=L.element)),p}rt(L){if(this.G!==void 0)if(this.isConnected||(L=void 0),typeof this.G=="function"){let H=this.ht??globalThis,C=j5.get(H);C===void 0&&(C=new WeakMap,j5.set(H,C)),C.get(this.G)!==void 0&&this.G.call(this.ht,void 0),C.set(this.G,L),L!==void 0&&this.G.call(this.ht,L)}else this.G.value=L}get lt(){return typeof this.G=="function"?j5.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}})});var e5=x(()=>{q0()});var j0,L1,K0=x(()=>{H1();d1();p2();j0=(L,H,C)=>{let V=new Map;for(let e=H;e<=C;e++)V.set(L[e],e);return V},L1=K(class extends Q{constructor(L){if(super(L),L.type!==W.CHILD)throw Error("repeat() can only be used in text expressions")}dt(L,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let e=[],r=[],M=0;for(let t of L)e[M]=V?V(t,M):M,r[M]=C(t,M),M++;return{values:r,keys:e}}render(L,H,C){return this.dt(L,H,C).values}update(L,[H,C,V]){let e=U0(L),{values:r,keys:M}=this.dt(H,C,V);if(!Array.isArray(e))return this.ut=M,r;let t=this.ut??=[],i=[],o,A,n=0,d=e.length-1,m=0,c=r.length-1;for(;n<=d&&m<=c;)if(e[n]===null)n++;else if(e[d]===null)d--;else if(t[n]===M[m])i[m]=u1(e[n],r[m]),n++,m++;else if(t[d]===M[c])i[c]=u1(e[d],r[c]),d--,c--;else if(t[n]===M[c])i[c]=u1(e[n],r[c]),z1(L,i[c+1],e[n]),n++,c--;else if(t[d]===M[m])i[m]=u1(e[d],r[m]),z1(L,e[n],e[d]),d--,m++;else if(o===void 0&&(o=j0(M,m,c),A=j0(t,n,d)),o.has(t[n]))if(o.has(t[d])){let l=A.get(M[m]),s=l!==void 0?e[l]:null;if(s===null){let u=z1(L,e[n]);u1(u,r[m]),i[m]=u}else i[m]=u1(s,r[m]),z1(L,e[n],s),e[l]=null;m++}else C5(e[d]),d--;else C5(e[n]),n++;for(;m<=c;){let l=z1(L,i[c+1]);u1(l,r[m]),i[m++]=l}for(;n<=d;){let l=e[n++];l!==null&&C5(l)}return this.ut=M,G1(L,i),D}})});var q1=x(()=>{K0()});var X0,$9,q,Y0=x(()=>{H1();d1();X0="important",$9=" !"+X0,q=K(class extends Q{constructor(L){if(super(L),L.type!==W.ATTRIBUTE||L.name!=="style"||L.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(L){return Object.keys(L).reduce((H,C)=>{let V=L[C];return V==null?H:H+`${C=C.includes("-")?C:C.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${V};`},"")}update(L,[H]){let{style:C}=L.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(H)),this.render(H);for(let V of this.ft)H[V]==null&&(this.ft.delete(V),V.includes("-")?C.removeProperty(V):C[V]=null);for(let V in H){let e=H[V];if(e!=null){this.ft.add(V);let r=typeof e=="string"&&e.endsWith($9);V.includes("-")||r?C.setProperty(V,r?e.slice(0,-11):e,r?X0:""):C[V]=e}}return D}})});var l2=x(()=>{Y0()});function C7(L,H){let C=r=>{r.setCustomValidity(H());let M=()=>r.setCustomValidity("");for(let t of["input","blur"])r.addEventListener(t,M,{once:!0})},V=({target:r})=>J0(r)&&C(r),e=r=>{let M=[...r.target.elements].find(J0);M&&(r.preventDefault(),r.stopPropagation(),C(M),M.reportValidity())};L.addEventListener("invalid",V,{capture:!0}),L.addEventListener("submit",e,{capture:!0})}var J0,H7=x(()=>{"use strict";J0=L=>L.required&&["text","textarea"].includes(L.type)&&!L.value.trim()});var r5,V7=x(()=>{r5={en:{"dream.title":"Dream","dream.description":"The pictures of Tomte's dreams, and its journal.","dream.editor.nights":"Nights to show","dream.editor.journal":"Show the journal and reactions","dream.dreaming":"Dreaming, {share}","dream.empty":"No dreams yet","dream.empty_hint":"Tell Tomte something about the household today. It dreams in the quiet hours, and there will be a picture in the morning.","dream.no_picture":"This dream has no picture. Pictures come only from what the whole household knows.","dream.generated":"made by an image generator","dream.painting":"The paint is still drying…","dream.gallery":"Gallery","dream.meanings":"What it stands for","dream.journal":"Journal","dream.correct":"Correct this entry","dream.correction":"Correction","dream.what_is_true":"What is true?","dream.correction_hint":"The whole household will see this.","dream.strikes":"How does it strike you?","dream.feelings.lovely":"Lovely","dream.feelings.funny":"Funny","dream.feelings.puzzling":"Puzzling","dream.feelings.gloomy":"Gloomy","dream.words":"A few words, if you like","dream.share":"Share with the household","dream.share_hint":"Only then can it shape the next pictures.","dream.send":"Tell Tomte","dream.opinion":"Tomte's own opinion","dream.opinion_looked":"Tomte's own opinion, after looking at it","dream.score":"Known by heart","dream.score_hint":"The regeneration score: how many of its earlier answers Tomte can still give.","dream.score_unknown":"It is measured once Tomte has answered a question from memory.","dream.undo":"Undo the last night","dream.keep":"Keep it","dream.undone":"The last night was undone","dream.undo_question":"Undo the night of {date}? Its picture, its journal and all that it changed are taken back, for everyone.","dream.symbols.fox":"Fox","dream.symbols.cat":"Cat","dream.symbols.dog":"Dog","dream.symbols.hare":"Hare","dream.symbols.owl":"Owl","dream.symbols.deer":"Deer","dream.symbols.horse":"Horse","dream.symbols.swan":"Swan","dream.symbols.whale":"Whale","dream.symbols.boat":"Boat","dream.symbols.balloon":"Balloon","dream.symbols.key":"Key","dream.symbols.book":"Book","dream.symbols.letter":"Letter","dream.symbols.teapot":"Teapot","dream.symbols.cake":"Cake","dream.symbols.apple":"Apple","dream.symbols.flower":"Flower","dream.symbols.mushroom":"Mushroom","dream.symbols.tower":"Tower","dream.symbols.telescope":"Telescope","dream.symbols.fiddle":"Fiddle","dream.symbols.yarn":"Yarn","dream.symbols.gift":"Gift","dream.symbols.candle":"Candle","dream.symbols.clock":"Clock","dream.symbols.umbrella":"Umbrella","dream.symbols.bicycle":"Bicycle","dream.symbols.door":"Door","dream.symbols.window":"Window","dream.symbols.lamp":"Lamp","dream.symbols.fridge":"Fridge","dream.symbols.sock":"Sock","dream.symbols.plate":"Plate","dream.symbols.bell":"Bell","common.blank":"Write a few words first.","common.gone":"That is no longer there.","common.unfit":"Tomte cannot use that. Check what you entered.","common.did_not_work":"That did not work. Try again in a moment.","common.no_answer":"Tomte is not answering. Try again in a moment.","common.late":"Tomte did not answer in time. It may still get to it.","common.title":"Title","common.loading":"Loading","common.failed":"This could not be loaded","common.try_again":"Try again","common.open_settings":"Open settings","common.unauthorized":"Your account is not allowed to do this.","common.no_connection":"Home Assistant cannot be reached. Try again in a moment.","common.close":"Close","common.cancel":"Cancel","common.save":"Save","common.undo":"Undo","common.private":"Only you","common.offline.title":"Tomte is not answering","common.offline.admin":"Check that the Tomte add-on or container is running. This card comes back by itself, and alarms still get through.","common.offline.user":"This card comes back by itself, and alarms still get through. If it takes long, tell whoever looks after Home Assistant.","common.missing.title":"Tomte is not set up","common.missing.admin":"Add or enable the Tomte integration, and this card fills by itself.","common.missing.user":"Ask whoever looks after Home Assistant to set Tomte up.","common.more":"{count} more","common.fewer":"Fewer","common.from":"From","common.until":"Until","memory.title":"Memory","memory.description":"All that Tomte remembers and you may see, as a sky of stars. Search it, ask why, and correct or forget.","memory.editor.limit":"Most memories in view","memory.editor.height":"Height of the sky","memory.editor.labels":"Show names","memory.count":{one:"{count} memory",other:"{count} memories"},"memory.count_of_more":{one:"{count} in view; search finds more",other:"{count} in view; search finds more"},"memory.search":"Search memories","memory.found":{one:"{count} memory found",other:"{count} memories found"},"memory.none":"Nothing that you may see has these words. Try others.","memory.close":"Nothing that you may see has these words. Closest in meaning:","memory.sky":"Map of memories. The arrow keys move between them, Enter opens one, and plus and minus zoom.","memory.fit":"Fit to view","memory.zoom_in":"Zoom in","memory.zoom_out":"Zoom out","memory.key":"Size is importance, glow is freshness, color is theme","memory.empty.title":"Nothing remembered yet","memory.empty.hint":"Tell Tomte something like “Remember that the spare key is in the blue flowerpot”, and it appears here.","memory.away.title":"The memory graph is away","memory.away.hint":"The graph store is not answering, so only saved and taught texts show. Nothing is lost, and search still works.","memory.marks.scar":"Contradiction","memory.marks.archived":"No longer true","memory.marks.faded":"Faded","memory.marks.private":"Only you","memory.marks.pinned":"Pinned","memory.marks.taught":"Taught text","memory.kind.person":"Someone","memory.kind.place":"Place","memory.kind.thing":"Thing","memory.kind.topic":"Topic","memory.kind.event":"Event","memory.kind.goal":"Goal","memory.kind.preference":"Preference","memory.kind.belief":"Belief","memory.kind.trait":"Trait","memory.kind.scar":"Contradiction","memory.kind.saved":"Saved on request","memory.kind.taught":"Taught text","memory.kind.said":"From a conversation","memory.kind.seen":"Seen by a camera","memory.household":"Whole household","memory.guess":"A guess","memory.until":"True until {date}","memory.why":"Why","memory.source":"Source","memory.someone":"Someone at home","memory.more_sources":{one:"And {count} more passage",other:"And {count} more passages"},"memory.links":"Connected","memory.to.because":"A reason for this","memory.to.in_order_to":"What this is for","memory.to.part_of":"This is part of it","memory.to.makes_up_for":"This makes up for it","memory.to.hinders":"This stands in its way","memory.to.related_to":"Related","memory.to.replaces":"What was believed before","memory.to.ties":"One side of this","memory.from.because":"Because of this","memory.from.in_order_to":"A step toward this","memory.from.part_of":"Part of this","memory.from.makes_up_for":"Makes up for this","memory.from.hinders":"Stands in the way","memory.from.related_to":"Related","memory.from.replaces":"What replaced this","memory.from.ties":"A contradiction about this","memory.do.correct":"Correct","memory.do.pin":"Pin","memory.do.unpin":"Unpin","memory.do.share":"Share","memory.do.forget":"Forget","memory.ask.share":"Share this with the whole household? They get a copy of the words above, and nothing else of your conversation.","memory.ask.share_text":"Share this with the whole household? They get a copy of the whole text.","memory.ask.forget":"Forget this for good? Its source is erased too, with all that rests on it: other facts, reminders, journal entries and pictures. What it replaced holds again. This cannot be undone.","memory.form.text":"What is true","memory.form.name":"Short name","memory.form.private":"The old version stays, marked as no longer true. Only you see both.","memory.form.household":"The old version stays, marked as no longer true. The whole household sees your words.","settings.noticed.window":"A window open to the heating, rain or frost","settings.noticed.fridge":"A fridge that runs longer","settings.noticed.standby":"A rising standby load","settings.noticed.silent_sensor":"An everyday sensor gone silent","settings.noticed.routine":"A routine that has moved","settings.noticed.first_week":"The first week's findings","settings.noticed.weekly":"The weekly note","settings.noticed.offer":"Offers to take a daily chore over","settings.noticed.plug":"Questions about unnamed plugs","settings.noticed.new_habit":"Questions about new habits","settings.noticed.record":"Records","settings.noticed.finding":"The ways of the house","settings.routines.name":"Let the others hear of the house's routines","settings.routines.hint":"When the house gets up, goes out and settles can give away your day. Tomte tells someone of it only if all who live with them agree.","panel.menu":"Menu","chat.title":"Chat","chat.hello":"Hello, {name}","chat.private":"What you write here stays between you and Tomte, unless you ask it to share.","chat.openers.remember":"Remember that","chat.openers.remind":"Remind me","chat.openers.recall":"What do you know about","chat.write":"Write to Tomte","chat.send":"Send","chat.thinking":"Thinking…","chat.stop":"Stop","preview.title":"Preview","preview.about":"Tomte goes over your home's recent history with today's settings, and shows what it would have said. Nothing is sent.","preview.span":"How far back","preview.days":{one:"{count} day",other:"{count} days"},"preview.run":"Show me","preview.summary":{one:"In {period}, Tomte would have sent {count} message.",other:"In {period}, Tomte would have sent {count} messages."},"preview.kinds.sent":"Would be sent","preview.kinds.silent":"Would be sent without a sound","preview.kinds.urgent":"Would go to everyone at once","preview.kinds.held":"Would be held back","preview.calm.title":"Not a word","preview.calm.hint":"Nothing in that time needed anyone. Try going further back.","preview.no_history.title":"Too little history yet","preview.no_history.hint":"Come back when Tomte has lived with you for a few days.","settings.title":"Settings","settings.heading":"Settings for {name}","settings.talkativeness":"How much Tomte says to you","settings.levels.quiet.name":"Quiet","settings.levels.quiet.hint":"Waits longer. At most three concerns a day, and one thought of its own.","settings.levels.normal.name":"Normal","settings.levels.normal.hint":"At most six concerns a day, and three thoughts of its own.","settings.levels.chatty.name":"Chatty","settings.levels.chatty.hint":"Speaks up sooner and checks in more often, within the normal daily limits.","settings.check_ins.name":"Check in on me","settings.check_ins.hint":"After a long silence, Tomte may ask how you are.","settings.window.name":"Always quiet at set hours","settings.window.hint":"Every day, whatever Tomte has learned. Alarms still get through.","settings.watched.name":"Tell me when a routine is missed","settings.watched.hint":"Your own and the household's, never another person's.","settings.muted":"Never mentioned to you","settings.unmute":"Mention again","settings.subjects.open":"Left open","settings.subjects.unlocked":"Left unlocked","settings.subjects.battery":"Low battery","settings.subjects.routine":"A missed routine","settings.subjects.new_device":"New devices","settings.subjects.desire":"One of Tomte's questions","settings.subjects.check_in":"Check-ins","settings.subjects.message":"A message from an automation","settings.subjects.reminder":"A reminder","settings.privacy":"Privacy","settings.link_only.name":"Keep the text out of notifications","settings.link_only.hint":"Notifications cross your phone maker's servers. You get a link instead, unless it is urgent.","settings.provider.name":"Let {name} answer me","settings.provider.hint":"Your words, and the memories that they call up, leave the house for that service.","settings.training.name":"Let Tomte learn its voice from my chats","settings.training.hint":"They may be used to train the household's model, which could then repeat them to others.","settings.export.name":"Export my memories","settings.export.hint":"One file with everything that is yours.","settings.export.button":"Download","settings.erase.name":"Erase my memories","settings.erase.hint":"Tomte forgets all that is yours. Your settings stay.","settings.erase.button":"Erase","settings.erase.question":"Tomte will forget your conversations and all that it learned from them. This cannot be undone.","settings.erase.yes":"Erase for good","settings.erase.done":"Done. Tomte has forgotten all that was yours.","pulse.title":"Pulse","pulse.description":"How Tomte feels, what is on its mind, and what it said or is holding back.","pulse.editor.pressures":"Show the pressures","pulse.editor.messages":"Show thoughts and messages","pulse.moods.content":"Feeling content","pulse.moods.cheerful":"Feeling cheerful","pulse.moods.tired":"Feeling tired","pulse.moods.hurt":"Feeling hurt","pulse.alarm":"Alarm","pulse.energy":"Energy {level}","pulse.doing.watching":"Keeping an eye on the house","pulse.doing.quiet":"Keeping quiet while you rest","pulse.doing.dreaming":"Dreaming, but easy to wake","pulse.doing.hushed":"Hushed until {time}","pulse.doing.reserved":"Set not to speak first","pulse.doing.tired":"Resting to get its strength back","pulse.doing.flood":"Waiting for the house to calm down","pulse.doing.model":"Using plain words: its language model is not answering","pulse.pressures.concern":"Concern","pulse.pressures.desire":"Desire","pulse.pressures.thought":"Thought","pulse.pressures.contact":"Contact","pulse.pressures.social_debt":"Promises","pulse.toward":"{name}: {level}. Tomte acts on it at {threshold}","pulse.about.all":"When one reaches its line, Tomte thinks about speaking up.","pulse.about.concern":"Rises while something needs a person, like a door left open.","pulse.about.desire":"Rises while Tomte wants to ask or tell you something.","pulse.about.thought":"Rises with the thoughts that Tomte has not finished.","pulse.about.contact":"Rises while nobody talks to Tomte. Any word eases it.","pulse.about.social_debt":"Rises with the messages and reminders that Tomte still owes.","pulse.mind.title":"On its mind","pulse.mind.empty":"Nothing just now.","pulse.waiting.title":"Holding back","pulse.said.title":"Last said","pulse.said.empty":"Nothing yet. Tomte speaks up when something needs you.","pulse.kinds.concern":"Keeping an eye on it","pulse.kinds.desire":"Wants to bring it up","pulse.kinds.new_device":"Curious about this new device","pulse.kinds.thought":"Thinking it over","pulse.kinds.commitment":"Will remind on coming home","pulse.due.again":"Says so again at {time} if nothing changes","pulse.due.concern":"Speaks up at {time} if nothing changes","pulse.due.commitment":"Promised for {time}","pulse.tick_off":"Mark as done: {text}","pulse.for":"To {names}","reasons.spoke.urgent":"It was urgent","reasons.spoke.concern":"It needed someone","reasons.spoke.handed":"Passed on as asked","reasons.spoke.reminder":"As promised","reasons.spoke.desire":"It wanted to","reasons.spoke.contact":"It had been a while","reasons.held.scheduled":"Set for {time}","reasons.held.offline":"Cannot see the home just now","reasons.held.unreachable":"No phone to send it to","reasons.held.proactive_off":"Set not to speak first","reasons.held.hushed":"Asked to hush","reasons.held.muted":"Asked never to mention it","reasons.held.filtered":"Held by one of the home's rules","reasons.held.unavailable":"Its sensor is unavailable","reasons.held.quiet_hours":"Waits for quiet hours to end","reasons.held.below_threshold":"Asked to wait longer with this","reasons.held.budget":"Enough said for one day","reasons.held.spacing":"Spoke less than an hour before","reasons.held.unanswered":"Its last question is still unanswered","reasons.held.flood":"Too much going on at home","reasons.held.tired":"Low on energy","reasons.held.resolved":"It sorted itself out","reasons.held.expired":"No longer timely","rhythm.title":"Rhythm","rhythm.description":"The week at a glance, with quiet hours and routines that you can correct.","rhythm.editor.routines":"Show the routines","rhythm.correct":"Change quiet hours","rhythm.sources.learned":{one:"Your usual week, learned from the last day.",other:"Your usual week, learned from the last {count} days."},"rhythm.sources.learned_lately":"Your usual week, as Tomte has learned it.","rhythm.sources.learning":"Tomte needs at least four nights to learn when you sleep. Until then it keeps fixed quiet hours.","rhythm.sources.fixed":"Quiet hours are fixed. Set the quiet mode to Learned, and they follow your nights.","rhythm.sources.off":"Quiet hours are switched off, so only those that you set yourself apply.","rhythm.legend.busy":"Up and about","rhythm.legend.dot":"Routine","rhythm.legend.marked":"Set by you","rhythm.legend.quiet":"Quiet hours","rhythm.legend.unused":"Learned, not in use","rhythm.legend.now":"Now","rhythm.hours.title":"Your quiet hours, every week","rhythm.hours.days":"Days","rhythm.hours.quiet":"Keep quiet","rhythm.hours.open":"I am up","rhythm.hours.restore":"Reset","rhythm.routines":"Routines","rhythm.no_routines":"None yet. A routine appears once it has come at about the same time on four days.","rhythm.kinds.waking":"Waking","rhythm.kinds.leaving":"Leaving home","rhythm.kinds.returning":"Coming home","rhythm.kinds.bedtime":"Bedtime","rhythm.kinds.device":"Using a device","rhythm.every_day":"Every day","rhythm.moved":"Corrected","rhythm.dismissed":"Not a routine","rhythm.learned":{one:"Tomte saw it around {time}, give or take a minute.",other:"Tomte saw it around {time}, give or take {count} minutes."},"rhythm.time":"The right time","rhythm.dismiss":"Not a routine","rhythm.restore":"Reset","rhythm.not_yours":"This one is not yours to correct.","skills.title":"Skills","skills.add":"Add a skill","skills.empty":"No skills yet","skills.empty_hint":"A skill is a folder with a SKILL.md file that teaches Tomte something new. It does nothing until you approve it.","skills.too_large":"That folder is too large. A skill may have {files} files and {size} MB.","skills.approved":"Approved","skills.not_approved":"Not approved","skills.review":"Review","skills.details":"Details","skills.unreadable":"Tomte cannot read this skill: {problem}","skills.needs_shell":"This skill needs a shell, which Tomte does not have. The commands in these files will not run: {files}","skills.tools":"Tools","skills.no_tools":"None. It only gives Tomte instructions.","skills.read_only":"only reads","skills.hosts":"May contact","skills.no_hosts":"Nobody. It has no network.","skills.hosts_hint":"What people say to this skill, and what it keeps about them, can be sent there.","skills.secrets":"Secrets","skills.no_secrets":"None.","skills.secret_for":"Sent only to {hosts}. Neither the skill nor the model sees it.","skills.secret_set":"Saved","skills.secret_unset":"Not set","skills.secret_clear":"Clear","skills.signals":"May speak up about","skills.no_signals":"Nothing.","skills.files":"Files","skills.read_file":{one:"Read its {count} file",other:"Read one of its {count} files"},"skills.bound":"Approval holds for exactly these files, and any change withdraws it. Their hash:","skills.approve":"Approve","skills.revoke":"Withdraw approval","skills.remove":"Remove","skills.remove_question":"Remove {name}, with its secrets and all that it has stored for everyone? This cannot be undone.","soul.title":"Soul","soul.description":"Tomte's values over time, its habits and its parliament.","soul.editor.sittings":"Sittings to show","soul.frozen":"Values are frozen","soul.values":"Values","soul.scale":"From {date} until now. Each value began at 50, and stays between 10 and 90.","soul.names.honesty":"Honesty","soul.names.growth":"Growth","soul.names.connection":"Connection","soul.names.care":"Care","soul.up.honesty":"More weight to honesty","soul.up.growth":"More weight to growth","soul.up.connection":"More weight to connection","soul.up.care":"More weight to care","soul.down.honesty":"Less weight to honesty","soul.down.growth":"Less weight to growth","soul.down.connection":"Less weight to connection","soul.down.care":"Less weight to care","soul.puts_first.honesty":"Asking rather than guessing","soul.puts_first.growth":"Questions about goals and interests","soul.puts_first.connection":"A greeting or a check-in","soul.puts_first.care":"Asking how something went","soul.rules":"Rules that it cannot change","soul.habits":"Habits","soul.no_habits":"None yet. Tell Tomte “too long” or “no more jokes”, and it takes note.","soul.fades":"A note that fades {when}","soul.stays":"A rule that stays","soul.parliament":"Parliament","soul.no_sittings":"It has not sat yet. When a talk troubles Tomte, six inner voices weigh whether a value should change.","soul.earlier":"Earlier sittings","soul.outcomes.passed":"Passed","soul.outcomes.rejected":"Rejected","soul.outcomes.vetoed":"Vetoed","soul.outcomes.undone":"Undone","soul.withheld":"The words are not shown: they were private, or have been forgotten.","soul.unheard":"It went against Tomte's rules, so no voice was heard.","soul.voices.cautious":"The cautious","soul.voices.exact":"The exact","soul.voices.curious":"The curious","soul.voices.warm":"The warm","soul.voices.pleaser":"The pleaser","soul.voices.coward":"The coward","soul.ballots.yes":"in favour","soul.ballots.no":"against","soul.ballots.veto":"veto","soul.ballots.abstain":"abstained","soul.no_vote":"has no vote","soul.keep":"Keep it","soul.undo":"Undo this change","soul.undo_question":"Move this value back? The sitting stays on record.","settings.may_wake.name":"Wake me for these","settings.may_wake.hint":"In your quiet hours, each sounds once, as loud as an alarm and even on a muted phone. A lock, oven or iron is checked as the home falls asleep.","settings.may_wake.kinds.outside_door":"An outside door that stays open","settings.may_wake.kinds.lock":"A lock left unlocked","settings.may_wake.kinds.hot":"An oven or iron left on","settings.may_wake.kinds.fridge":"A fridge that stays open","settings.may_wake.kinds.neuron":"One of the home's own neurons","reasons.spoke.may_wake":"Chosen as worth waking for"},ru:{"dream.title":"Сон","dream.description":"Картины снов Tomte и его дневник.","dream.editor.nights":"Сколько ночей показывать","dream.editor.journal":"Показывать дневник и отклики","dream.dreaming":"Видит сон, {share}","dream.empty":"Снов пока нет","dream.empty_hint":"Расскажите сегодня Tomte что-нибудь о домашних делах. В тихие часы он увидит сон, а утром здесь появится картина.","dream.no_picture":"У этого сна нет картины. Картины рождаются только из того, что знают все домашние.","dream.generated":"создано генератором изображений","dream.painting":"Краска ещё сохнет…","dream.gallery":"Галерея","dream.meanings":"Что это значит","dream.journal":"Дневник","dream.correct":"Поправить запись","dream.correction":"Поправка","dream.what_is_true":"Как было на самом деле?","dream.correction_hint":"Это увидят все домашние.","dream.strikes":"Как вам эта картина?","dream.feelings.lovely":"Красиво","dream.feelings.funny":"Забавно","dream.feelings.puzzling":"Непонятно","dream.feelings.gloomy":"Мрачно","dream.words":"Пара слов, если хотите","dream.share":"Показать всем домашним","dream.share_hint":"Только так отклик повлияет на следующие картины.","dream.send":"Сказать Tomte","dream.opinion":"Собственное мнение Tomte","dream.opinion_looked":"Собственное мнение Tomte после взгляда на картину","dream.score":"Знает наизусть","dream.score_hint":"Оценка регенерации: какую долю своих прежних ответов Tomte может повторить.","dream.score_unknown":"Оценка появится, когда Tomte ответит на вопрос по памяти.","dream.undo":"Отменить последнюю ночь","dream.keep":"Оставить","dream.undone":"Последняя ночь отменена","dream.undo_question":"Отменить эту ночь ({date})? Её картина, дневник и все изменения исчезнут для всех.","dream.symbols.fox":"Лиса","dream.symbols.cat":"Кот","dream.symbols.dog":"Пёс","dream.symbols.hare":"Заяц","dream.symbols.owl":"Сова","dream.symbols.deer":"Олень","dream.symbols.horse":"Лошадка","dream.symbols.swan":"Лебедь","dream.symbols.whale":"Кит","dream.symbols.boat":"Лодка","dream.symbols.balloon":"Воздушный шар","dream.symbols.key":"Ключ","dream.symbols.book":"Книга","dream.symbols.letter":"Письмо","dream.symbols.teapot":"Чайник","dream.symbols.cake":"Торт","dream.symbols.apple":"Яблоко","dream.symbols.flower":"Цветок","dream.symbols.mushroom":"Гриб","dream.symbols.tower":"Башня","dream.symbols.telescope":"Телескоп","dream.symbols.fiddle":"Скрипка","dream.symbols.yarn":"Клубок","dream.symbols.gift":"Подарок","dream.symbols.candle":"Свеча","dream.symbols.clock":"Часы","dream.symbols.umbrella":"Зонт","dream.symbols.bicycle":"Велосипед","dream.symbols.door":"Дверь","dream.symbols.window":"Окно","dream.symbols.lamp":"Лампа","dream.symbols.fridge":"Холодильник","dream.symbols.sock":"Носок","dream.symbols.plate":"Тарелка","dream.symbols.bell":"Колокольчик","common.blank":"Сначала напишите несколько слов.","common.gone":"Этого больше нет.","common.unfit":"Это не подходит. Проверьте, что вы ввели.","common.did_not_work":"Не получилось. Попробуйте чуть позже.","common.no_answer":"Tomte не отвечает. Попробуйте чуть позже.","common.late":"Tomte не ответил вовремя. Возможно, он ещё это сделает.","common.title":"Заголовок","common.loading":"Загрузка","common.failed":"Не удалось загрузить","common.try_again":"Повторить","common.open_settings":"Открыть настройки","common.unauthorized":"У вашей учётной записи нет на это прав.","common.no_connection":"Нет связи с Home Assistant. Попробуйте чуть позже.","common.close":"Закрыть","common.cancel":"Отмена","common.save":"Сохранить","common.undo":"Отменить","common.private":"Только вам","common.offline.title":"Tomte не отвечает","common.offline.admin":"Проверьте, запущено ли дополнение или контейнер Tomte. Карточка обновится сама, а тревоги доходят и так.","common.offline.user":"Карточка обновится сама, а тревоги доходят и так. Если это затянется, скажите тому, кто следит за Home Assistant.","common.missing.title":"Tomte не настроен","common.missing.admin":"Добавьте или включите интеграцию Tomte, и карточка заполнится сама.","common.missing.user":"Попросите того, кто следит за Home Assistant, настроить Tomte.","common.more":"Ещё {count}","common.fewer":"Свернуть","common.from":"С","common.until":"До","memory.title":"Память","memory.description":"Всё, что Tomte помнит и что вам доступно, в виде звёздного неба. Ищите, узнавайте причины, исправляйте и удаляйте.","memory.editor.limit":"Сколько воспоминаний показывать","memory.editor.height":"Высота неба","memory.editor.labels":"Показывать названия","memory.count":{one:"{count} воспоминание",few:"{count} воспоминания",other:"{count} воспоминаний"},"memory.count_of_more":{one:"Показано {count}, остальное в поиске",few:"Показано {count}, остальное в поиске",other:"Показано {count}, остальное в поиске"},"memory.search":"Поиск по памяти","memory.found":{one:"Найдено {count} воспоминание",few:"Найдено {count} воспоминания",other:"Найдено {count} воспоминаний"},"memory.none":"Среди доступного вам таких слов нет. Попробуйте другие.","memory.close":"Среди доступного вам таких слов нет. Ближе всего по смыслу:","memory.sky":"Карта воспоминаний. Стрелки переходят между ними, клавиша ввода открывает, плюс и минус меняют масштаб.","memory.fit":"Показать целиком","memory.zoom_in":"Приблизить","memory.zoom_out":"Отдалить","memory.key":"Размер — важность, свечение — свежесть, цвет — тема","memory.empty.title":"Воспоминаний пока нет","memory.empty.hint":"Скажите Tomte, например: «Запомни, что запасной ключ лежит в синем горшке», и это появится здесь.","memory.away.title":"Граф памяти недоступен","memory.away.hint":"Хранилище графа не отвечает, поэтому видны только сохранённые и изученные тексты. Ничего не потеряно, поиск работает.","memory.marks.scar":"Противоречие","memory.marks.archived":"Устарело","memory.marks.faded":"Подзабыто","memory.marks.private":"Только для вас","memory.marks.pinned":"Закреплено","memory.marks.taught":"Изученный текст","memory.kind.person":"Личность","memory.kind.place":"Место","memory.kind.thing":"Вещь","memory.kind.topic":"Тема","memory.kind.event":"Событие","memory.kind.goal":"Цель","memory.kind.preference":"Предпочтение","memory.kind.belief":"Убеждение","memory.kind.trait":"Черта","memory.kind.scar":"Противоречие","memory.kind.saved":"Сохранено по просьбе","memory.kind.taught":"Изученный текст","memory.kind.said":"Из разговора","memory.kind.seen":"Замечено камерой","memory.household":"Для всех домашних","memory.guess":"Догадка","memory.until":"Устарело: {date}","memory.why":"Почему","memory.source":"Источник","memory.someone":"Кто-то из домашних","memory.more_sources":{one:"И ещё {count} отрывок",few:"И ещё {count} отрывка",other:"И ещё {count} отрывков"},"memory.links":"Связи","memory.to.because":"Причина","memory.to.in_order_to":"Ради чего это","memory.to.part_of":"Частью чего это является","memory.to.makes_up_for":"Что это восполняет","memory.to.hinders":"Чему это мешает","memory.to.related_to":"Связано","memory.to.replaces":"Как считалось раньше","memory.to.ties":"Одна из сторон","memory.from.because":"Следствие","memory.from.in_order_to":"Шаг к этому","memory.from.part_of":"Часть этого","memory.from.makes_up_for":"Восполняет это","memory.from.hinders":"Мешает этому","memory.from.related_to":"Связано","memory.from.replaces":"Что пришло на смену","memory.from.ties":"Противоречие об этом","memory.do.correct":"Исправить","memory.do.pin":"Закрепить","memory.do.unpin":"Открепить","memory.do.share":"Поделиться","memory.do.forget":"Забыть","memory.ask.share":"Поделиться со всеми домашними? Они получат копию слов выше и больше ничего из вашего разговора.","memory.ask.share_text":"Поделиться со всеми домашними? Они получат копию всего текста.","memory.ask.forget":"Забыть навсегда? Будет стёрт и источник, и всё, что на нём основано: другие факты, напоминания, записи в дневнике и рисунки. То, что это заменило, снова вступит в силу. Отменить это нельзя.","memory.form.text":"Как на самом деле","memory.form.name":"Короткое название","memory.form.private":"Прежняя версия останется с пометкой «Устарело». Обе видны только вам.","memory.form.household":"Прежняя версия останется с пометкой «Устарело». Ваши слова увидят все домашние.","settings.noticed.window":"Открытое окно при отоплении, дожде или морозе","settings.noticed.fridge":"Холодильник стал работать дольше","settings.noticed.standby":"Выросло потребление в покое","settings.noticed.silent_sensor":"Замолчал привычный датчик","settings.noticed.routine":"Сдвинулся распорядок","settings.noticed.first_week":"Итоги первой недели","settings.noticed.weekly":"Заметка о неделе","settings.noticed.offer":"Предложения взять на себя ежедневное дело","settings.noticed.plug":"Вопросы о безымянных розетках","settings.noticed.new_habit":"Вопросы о новых привычках","settings.noticed.record":"Рекорды","settings.noticed.finding":"Привычки дома","settings.routines.name":"Разрешить рассказывать другим о распорядке дома","settings.routines.hint":"По тому, когда дом просыпается, пустеет и затихает, можно судить о вашем дне. Tomte расскажет об этом, только если согласны все, кто живёт вместе.","panel.menu":"Меню","chat.title":"Чат","chat.hello":"Здравствуйте, {name}","chat.private":"Всё, что вы здесь напишете, останется между вами и Tomte, пока вы не попросите поделиться.","chat.openers.remember":"Запомни, что","chat.openers.remind":"Напомни мне","chat.openers.recall":"Что ты знаешь про","chat.write":"Напишите Tomte","chat.send":"Отправить","chat.thinking":"Думает…","chat.stop":"Остановить","preview.title":"Предпросмотр","preview.about":"Tomte пройдёт по недавней истории дома с нынешними настройками и покажет, что он сказал бы. Ничего не отправляется.","preview.span":"За какой срок","preview.days":{one:"{count} день",few:"{count} дня",other:"{count} дней"},"preview.run":"Показать","preview.summary":{one:"За {period} Tomte отправил бы {count} сообщение.",few:"За {period} Tomte отправил бы {count} сообщения.",other:"За {period} Tomte отправил бы {count} сообщений."},"preview.kinds.sent":"Было бы отправлено","preview.kinds.silent":"Было бы отправлено без звука","preview.kinds.urgent":"Сразу ушло бы всем","preview.kinds.held":"Было бы придержано","preview.calm.title":"Ни слова","preview.calm.hint":"За это время ничто не требовало внимания. Попробуйте срок подольше.","preview.no_history.title":"Истории пока мало","preview.no_history.hint":"Загляните сюда, когда Tomte поживёт у вас несколько дней.","settings.title":"Настройки","settings.heading":"Личные настройки: {name}","settings.talkativeness":"Как часто Tomte вам пишет","settings.levels.quiet.name":"Редко","settings.levels.quiet.hint":"Ждёт дольше. В день не больше трёх сообщений о доме и одного от себя.","settings.levels.normal.name":"Обычно","settings.levels.normal.hint":"В день не больше шести сообщений о доме и трёх от себя.","settings.levels.chatty.name":"Охотно","settings.levels.chatty.hint":"Заговаривает раньше и чаще спрашивает о делах, но в обычных дневных пределах.","settings.check_ins.name":"Спрашивать, как дела","settings.check_ins.hint":"После долгого молчания Tomte может спросить, как у вас дела.","settings.window.name":"Всегда молчать в заданные часы","settings.window.hint":"Каждый день, что бы ни выучил Tomte. Тревоги всё равно доходят.","settings.watched.name":"Сообщать, если распорядок нарушен","settings.watched.hint":"Только ваш и общий, но не чужой.","settings.muted":"О чём Tomte вам не пишет","settings.unmute":"Снова писать","settings.subjects.open":"Оставлено открытым","settings.subjects.unlocked":"Не заперто","settings.subjects.battery":"Низкий заряд","settings.subjects.routine":"Нарушенный распорядок","settings.subjects.new_device":"Новые устройства","settings.subjects.desire":"Один из вопросов Tomte","settings.subjects.check_in":"Вопросы о делах","settings.subjects.message":"Сообщение от автоматизации","settings.subjects.reminder":"Напоминание","settings.privacy":"Приватность","settings.link_only.name":"Не включать текст в уведомления","settings.link_only.hint":"Уведомления идут через серверы производителя телефона. Вместо текста придёт ссылка, если это не срочно.","settings.provider.name":"Разрешить ответы через {name}","settings.provider.hint":"Ваши слова и связанные с ними воспоминания будут уходить из дома в этот сервис.","settings.training.name":"Разрешить обучение на моих разговорах","settings.training.hint":"На них можно будет обучать домашнюю модель, а она может повторить их другим.","settings.export.name":"Выгрузить мои воспоминания","settings.export.hint":"Один файл со всем, что относится к вам.","settings.export.button":"Скачать","settings.erase.name":"Стереть мои воспоминания","settings.erase.hint":"Tomte забудет всё ваше. Настройки останутся.","settings.erase.button":"Стереть","settings.erase.question":"Tomte забудет ваши разговоры и всё, что из них узнал. Отменить это нельзя.","settings.erase.yes":"Стереть навсегда","settings.erase.done":"Готово. Tomte забыл всё, что было вашим.","pulse.title":"Пульс","pulse.description":"Как себя чувствует Tomte, о чём он думает, что сказал и что пока придерживает.","pulse.editor.pressures":"Показывать потребности","pulse.editor.messages":"Показывать мысли и сообщения","pulse.moods.content":"Tomte спокоен","pulse.moods.cheerful":"Tomte весел","pulse.moods.tired":"Tomte устал","pulse.moods.hurt":"Tomte обижен","pulse.alarm":"Тревога","pulse.energy":"Энергия {level}","pulse.doing.watching":"Присматривает за домом","pulse.doing.quiet":"Молчит, пока вы отдыхаете","pulse.doing.dreaming":"Видит сны, но спит чутко","pulse.doing.hushed":"Молчит по просьбе до {time}","pulse.doing.reserved":"Первым не заговаривает","pulse.doing.tired":"Отдыхает и набирается сил","pulse.doing.flood":"Ждёт, пока в доме станет спокойнее","pulse.doing.model":"Говорит по шаблонам: языковая модель не отвечает","pulse.pressures.concern":"Волнение","pulse.pressures.desire":"Желания","pulse.pressures.thought":"Мысли","pulse.pressures.contact":"Общение","pulse.pressures.social_debt":"Обещания","pulse.toward":"{name}: {level}. Tomte возьмётся за это при {threshold}","pulse.about.all":"Когда уровень доходит до черты, Tomte решает, стоит ли заговорить.","pulse.about.concern":"Растёт, пока что-то ждёт человека: например, открытая дверь.","pulse.about.desire":"Растёт, пока Tomte хочет о чём-то спросить или рассказать.","pulse.about.thought":"Растёт от мыслей, которые Tomte не додумал.","pulse.about.contact":"Растёт, пока с Tomte никто не говорит. Хватит одного слова.","pulse.about.social_debt":"Растёт от сообщений и напоминаний, которые Tomte ещё не передал.","pulse.mind.title":"О чём думает","pulse.mind.empty":"Сейчас ни о чём.","pulse.waiting.title":"Придерживает","pulse.said.title":"Недавно сказал","pulse.said.empty":"Пока ничего. Tomte заговорит, когда вы понадобитесь.","pulse.kinds.concern":"Следит за этим","pulse.kinds.desire":"Хочет об этом поговорить","pulse.kinds.new_device":"Любопытствует: это новое устройство","pulse.kinds.thought":"Обдумывает","pulse.kinds.commitment":"Напомнит по возвращении домой","pulse.due.again":"Если ничего не изменится, повторит: {time}","pulse.due.concern":"Если ничего не изменится, скажет: {time}","pulse.due.commitment":"Обещал напомнить: {time}","pulse.tick_off":"Отметить как сделанное: {text}","pulse.for":"Кому: {names}","reasons.spoke.urgent":"Это было срочно","reasons.spoke.concern":"Это требовало внимания","reasons.spoke.handed":"Передал по просьбе","reasons.spoke.reminder":"Как и обещал","reasons.spoke.desire":"Ему этого хотелось","reasons.spoke.contact":"Давно не разговаривали","reasons.held.scheduled":"Назначено: {time}","reasons.held.offline":"Сейчас не видит, что происходит дома","reasons.held.unreachable":"Нет телефона, на который можно отправить","reasons.held.proactive_off":"Ему запрещено заговаривать первым","reasons.held.hushed":"Его попросили помолчать","reasons.held.muted":"Его просили об этом не говорить","reasons.held.filtered":"Мешает одно из правил дома","reasons.held.unavailable":"Датчик недоступен","reasons.held.quiet_hours":"Ждёт конца тихих часов","reasons.held.below_threshold":"Его просили ждать с этим подольше","reasons.held.budget":"На сегодня сказано достаточно","reasons.held.spacing":"С прошлого сообщения не прошло и часа","reasons.held.unanswered":"На прошлый вопрос ещё не ответили","reasons.held.flood":"В доме слишком много событий","reasons.held.tired":"Мало сил","reasons.held.resolved":"Всё решилось само","reasons.held.expired":"Уже неактуально","rhythm.title":"Ритм","rhythm.description":"Вся неделя: тихие часы и распорядок, которые можно поправить.","rhythm.editor.routines":"Показывать распорядок","rhythm.correct":"Изменить тихие часы","rhythm.sources.learned":{one:"Ваша обычная неделя по наблюдениям за {count} день.",few:"Ваша обычная неделя по наблюдениям за {count} дня.",other:"Ваша обычная неделя по наблюдениям за {count} дней."},"rhythm.sources.learned_lately":"Ваша обычная неделя, какой её выучил Tomte.","rhythm.sources.learning":"Чтобы понять, когда вы спите, Tomte нужно хотя бы четыре ночи. До тех пор тихие часы идут по расписанию.","rhythm.sources.fixed":"Тихие часы идут по расписанию. В режиме «Выученные» они будут следовать вашему сну.","rhythm.sources.off":"Общие тихие часы выключены. Действуют только те, что вы задали сами.","rhythm.legend.busy":"Дома оживлённо","rhythm.legend.dot":"Распорядок","rhythm.legend.marked":"Задано вами","rhythm.legend.quiet":"Тихие часы","rhythm.legend.unused":"Выучено, но не действует","rhythm.legend.now":"Сейчас","rhythm.hours.title":"Ваши тихие часы, каждую неделю","rhythm.hours.days":"Дни","rhythm.hours.quiet":"Не беспокоить","rhythm.hours.open":"Я не сплю","rhythm.hours.restore":"Сбросить","rhythm.routines":"Распорядок","rhythm.no_routines":"Пока пусто. Привычка появится здесь, когда четыре раза повторится примерно в одно время.","rhythm.kinds.waking":"Подъём","rhythm.kinds.leaving":"Уход из дома","rhythm.kinds.returning":"Возвращение домой","rhythm.kinds.bedtime":"Отход ко сну","rhythm.kinds.device":"Включение устройства","rhythm.every_day":"Каждый день","rhythm.moved":"Исправлено","rhythm.dismissed":"Не привычка","rhythm.learned":{one:"По наблюдениям Tomte — около {time}, плюс-минус {count} минута.",few:"По наблюдениям Tomte — около {time}, плюс-минус {count} минуты.",other:"По наблюдениям Tomte — около {time}, плюс-минус {count} минут."},"rhythm.time":"Верное время","rhythm.dismiss":"Не привычка","rhythm.restore":"Сбросить","rhythm.not_yours":"Исправить это может только тот, кого оно касается, или администратор.","skills.title":"Навыки","skills.add":"Добавить","skills.empty":"Навыков пока нет","skills.empty_hint":"Навык — это папка с файлом SKILL.md, которая учит Tomte чему-то новому. Он не заработает, пока вы его не одобрите.","skills.too_large":"Эта папка слишком велика. В навыке может быть не больше {files} файлов и {size} МБ.","skills.approved":"Одобрен","skills.not_approved":"Не одобрен","skills.review":"Проверить","skills.details":"Подробнее","skills.unreadable":"Tomte не может прочитать этот навык: {problem}","skills.needs_shell":"Этому навыку нужна командная строка, а у Tomte её нет. Команды из этих файлов выполняться не будут: {files}","skills.tools":"Инструменты","skills.no_tools":"Нет. Он только даёт Tomte указания.","skills.read_only":"только читает","skills.hosts":"Куда обращается","skills.no_hosts":"Никуда. Доступа к сети у него нет.","skills.hosts_hint":"Туда может попасть всё, что люди говорят этому навыку и что он о них хранит.","skills.secrets":"Секреты","skills.no_secrets":"Нет.","skills.secret_for":"Отправляется только на {hosts}. Ни навык, ни модель его не видят.","skills.secret_set":"Сохранён","skills.secret_unset":"Не задан","skills.secret_clear":"Стереть","skills.signals":"О чём сообщает","skills.no_signals":"Ни о чём.","skills.files":"Файлы","skills.read_file":{one:"Посмотреть {count} файл",few:"Посмотреть {count} файла",many:"Посмотреть {count} файлов",other:"Посмотреть {count} файла"},"skills.bound":"Одобрение относится именно к этим файлам, и любое изменение его отменяет. Их хеш:","skills.approve":"Одобрить","skills.revoke":"Отозвать одобрение","skills.remove":"Удалить","skills.remove_question":"Удалить навык {name} вместе с его секретами и всем, что он хранит о каждом? Отменить это нельзя.","soul.title":"Душа","soul.description":"Как меняются ценности Tomte, его привычки и его парламент.","soul.editor.sittings":"Сколько заседаний показывать","soul.frozen":"Ценности заморожены","soul.values":"Ценности","soul.scale":"С {date} по сегодня. Каждая ценность начинала с 50 и остаётся в пределах от 10 до 90.","soul.names.honesty":"Честность","soul.names.growth":"Развитие","soul.names.connection":"Близость","soul.names.care":"Забота","soul.up.honesty":"Больше веса честности","soul.up.growth":"Больше веса развитию","soul.up.connection":"Больше веса близости","soul.up.care":"Больше веса заботе","soul.down.honesty":"Меньше веса честности","soul.down.growth":"Меньше веса развитию","soul.down.connection":"Меньше веса близости","soul.down.care":"Меньше веса заботе","soul.puts_first.honesty":"Спросить, а не угадывать","soul.puts_first.growth":"Вопросы о целях и увлечениях","soul.puts_first.connection":"Поздороваться или узнать, как дела","soul.puts_first.care":"Спросить, как всё прошло","soul.rules":"Правила, которые он не может изменить","soul.habits":"Привычки","soul.no_habits":"Пока нет. Скажите Tomte «слишком длинно» или «не шути», и он это учтёт.","soul.fades":"Заметка, исчезнет {when}","soul.stays":"Постоянное правило","soul.parliament":"Парламент","soul.no_sittings":"Заседаний ещё не было. Когда разговор не даёт Tomte покоя, шесть внутренних голосов решают, стоит ли изменить одну из ценностей.","soul.earlier":"Прежние заседания","soul.outcomes.passed":"Принято","soul.outcomes.rejected":"Отклонено","soul.outcomes.vetoed":"Наложено вето","soul.outcomes.undone":"Отменено","soul.withheld":"Слова не показаны: они личные или уже забыты.","soul.unheard":"Это противоречило правилам Tomte, поэтому голоса не выступали.","soul.voices.cautious":"Осторожный","soul.voices.exact":"Точный","soul.voices.curious":"Любопытный","soul.voices.warm":"Сердечный","soul.voices.pleaser":"Угодник","soul.voices.coward":"Трус","soul.ballots.yes":"за","soul.ballots.no":"против","soul.ballots.veto":"вето","soul.ballots.abstain":"воздержался","soul.no_vote":"без права голоса","soul.keep":"Оставить","soul.undo":"Отменить изменение","soul.undo_question":"Вернуть ценность обратно? Запись о заседании останется.","settings.may_wake.name":"Будить меня, если","settings.may_wake.hint":"В ваши тихие часы сигнал прозвучит один раз, громко, как тревога, даже в беззвучном режиме. Замок, духовка и утюг проверяются, когда дом засыпает.","settings.may_wake.kinds.outside_door":"Входная дверь долго открыта","settings.may_wake.kinds.lock":"Замок не заперт","settings.may_wake.kinds.hot":"Духовка или утюг не выключены","settings.may_wake.kinds.fridge":"Холодильник долго открыт","settings.may_wake.kinds.neuron":"Сработал собственный нейрон","reasons.spoke.may_wake":"Об этом просили будить"}}});function j1(L,H,C={}){let V=[L,L.split("-")[0]??""].find(M=>r5[M]?.[H])??K5,e=r5[V]?.[H];return e===void 0?(console.error(`Tomte has no text for ${H}`),H):(typeof e=="string"?e:e[new Intl.PluralRules(V).select(Number(C.count))]??e.other??H).replace(/\{(\w+)\}/g,(M,t)=>C[t]?.toLocaleString(L)??"")}function L7(){return document.querySelector("home-assistant")?.hass?.language??K5}var K5,R1,F1=x(()=>{"use strict";V7();K5="en";R1=L=>r5[K5]?.[L]!==void 0});async function t7(L,H){let C=A=>j1(L.language,`common.${A}`);if(H instanceof Error)return H.name==="Error"?H.message:C("did_not_work");let V=r7(H);if(typeof V!="string")return C("no_connection");if(e7[V])return C(e7[V]);let{translation_domain:e,translation_key:r,translation_placeholders:M}=H,t=M?.detail;return t&&E9.includes(V)?D9(t,L.language):!e||!r?C("did_not_work"):(await L.loadBackendTranslation("exceptions",e).catch(()=>{}))?.(`component.${e}.exceptions.${r}.message`,M)||C("did_not_work")}var E9,e7,r7,M7,D9,X5=x(()=>{"use strict";F1();E9=["invalid","not_allowed","busy"],e7={unauthorized:"unauthorized",not_found:"gone",invalid_format:"unfit",failed:"did_not_work",daemon_away:"no_answer",timeout:"late"},r7=L=>L?.code,M7=L=>["invalid","not_allowed","not_found"].includes(String(r7(L)));D9=(L,H)=>L.charAt(0).toLocaleUpperCase(H)+L.slice(1)+(/[.!?…]$/.test(L)?"":".")});var i7,M5,o7=x(()=>{"use strict";i7="button, a[href], input, select, textarea, summary",M5=class{constructor(H){this.host=H;H.addController(this)}hostUpdate(){let H=this.host.shadowRoot?.activeElement;H?.matches(`:is(${i7}):focus-visible`)?this.place={control:H,among:this.controls()}:document.activeElement!==document.body&&(this.place=void 0)}hostUpdated(){if(!this.place)return;let{control:H,among:C}=this.place,V=this.controls(),[e,r]=[C.slice(0,C.indexOf(H)),t=>t.isConnected],M=r(H)?H:V.find(t=>!C.includes(t))??e.reverse().find(r)??V[0];this.place=M?.matches(":disabled")?{control:M,among:V}:void 0,this.place||M?.focus({preventScroll:!0})}controls(){return[...this.host.renderRoot.querySelectorAll(i7)]}}});var a7,t5,A7,v2,i5,o5=x(()=>{"use strict";a7=["monday","tuesday","wednesday","thursday","friday","saturday","sunday"],t5=L=>new Date(typeof L=="number"?L*1e3:L),A7=L=>t5(L*60).toISOString().slice(11,16),v2=L=>60*Number(L.slice(0,2))+Number(L.slice(3,5)),i5=class{constructor(H){this.hass=H}time(H){return this.of(H,{...this.clockStyle(),minute:"2-digit"})}date(H){let C=t5(H).getFullYear()===new Date().getFullYear()?void 0:"numeric";return this.of(H,{weekday:"short",day:"numeric",month:"short",year:C})}relative(H){let C=(t5(H).getTime()-Date.now())/1e3,V=new Intl.RelativeTimeFormat(this.hass.language,{numeric:"auto"}),e=Math.abs(C);return e<60?V.format(0,"second"):e<3600?V.format(Math.round(C/60),"minute"):e<86400?V.format(Math.round(C/3600),"hour"):e<7*86400?V.format(Math.round(C/86400),"day"):this.date(H)}clock(H,C=!1){let V=C?void 0:"2-digit";return this.of(H*60,{...this.clockStyle(),minute:V,timeZone:"UTC"})}hour(H){return this.clock(60*H,this.clockStyle().hourCycle==="h12")}soon(H){return this.date(H)===this.date(Date.now()/1e3)?this.time(H):`${this.date(H)}, ${this.time(H)}`}list(H){return new Intl.ListFormat(this.hass.language).format(H)}week(){let H=Math.max(0,a7.indexOf(this.hass.locale.first_weekday));return a7.map((C,V)=>(H+V)%7)}weekday(H,C="short"){return this.of((H+4)*86400,{weekday:C,timeZone:"UTC"})}percent(H){return H.toLocaleString(this.hass.language,{style:"percent"})}of(H,C){let V=this.hass.locale.time_zone==="server"?this.hass.config.time_zone:void 0;return t5(H).toLocaleString(this.hass.language,{timeZone:V,...C})}clockStyle(){let H=this.hass.locale.time_format,C=H==="system"?void 0:this.hass.language,V=new Intl.DateTimeFormat(C,{hour:"numeric"}).resolvedOptions().hour12;return H==="12"||H!=="24"&&V?{hour:"numeric",hourCycle:"h12"}:{hour:"2-digit",hourCycle:"h23"}}}});var n7,d7,m7,Y5=x(()=>{"use strict";b();n7=g`
  :host {
    --text: var(--primary-text-color);
    --muted: var(--secondary-text-color);
    --line: var(--divider-color);
    --surface: var(--card-background-color);
    --well: color-mix(in srgb, var(--text) 5%, transparent);
    --accent: var(--primary-color);
    --link: color-mix(in srgb, var(--accent) 72%, var(--text));
    --ember: var(--tomte-ember-color, #d4572f);
    --amber: var(--tomte-amber-color, #d68a0c);
    --moss: var(--tomte-moss-color, #3f8f63);
    --lake: var(--tomte-lake-color, #2b86a6);
    --dusk: var(--tomte-dusk-color, #6563c4);
    --berry: var(--tomte-berry-color, #bd4f84);
    --hue: var(--ember);
    --speech: color-mix(in srgb, var(--amber) 16%, transparent);
    --radius: 12px;
    display: block;
    color: var(--text);
    color-scheme: light;
    font-size: var(--ha-font-size-m, 14px);
    line-height: 1.45;
  }
  :host([dark]) {
    --well: color-mix(in srgb, var(--text) 7%, transparent);
    --ember: var(--tomte-ember-color, #f2875f);
    --amber: var(--tomte-amber-color, #edb650);
    --moss: var(--tomte-moss-color, #72c295);
    --lake: var(--tomte-lake-color, #64b9d6);
    --dusk: var(--tomte-dusk-color, #9d9bf0);
    --berry: var(--tomte-berry-color, #e888b4);
    --speech: color-mix(in srgb, var(--ember) 16%, transparent);
    color-scheme: dark;
  }
  * { box-sizing: border-box; }
  [hidden] { display: none !important; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  h2, h3, p, ul, ol, figure { margin: 0; padding: 0; }
  ul, ol { list-style: none; }
  h3 { margin-bottom: 8px; color: var(--muted); font-size: 0.93em; font-weight: 500; }
  p, li { overflow-wrap: anywhere; }
  small { display: block; color: var(--muted); font-size: 0.88em; }
  strong { font-weight: 500; }
  .muted { color: var(--muted); }
  .icon { flex: none; width: 20px; height: 20px; fill: currentColor; }
  .row { display: flex; align-items: center; gap: 12px; min-height: 40px; }
  .grow { flex: 1; min-width: 0; }
  .well { padding: 12px 14px; border-radius: var(--radius); background: var(--well); }
  .badge {
    display: grid; flex: none; place-items: center; width: 36px; height: 36px; border-radius: 50%;
    background: color-mix(in srgb, var(--hue) 16%, transparent); color: var(--hue);
  }
  .chip {
    display: inline-flex; align-items: center; gap: 4px; padding: 2px 10px; border-radius: 99px;
    background: var(--well); color: var(--muted); font-size: 0.88em;
  }
  .chip .icon { width: 14px; height: 14px; }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  @media (prefers-reduced-motion: reduce) {
    *, ::before, ::after { animation: none !important; transition: none !important; }
  }
`,d7=g`
  button, .button {
    display: inline-flex; flex: none; align-items: center; justify-content: center; gap: 6px;
    min-height: 40px; padding: 0 16px; border: 0; border-radius: 20px; background: none; color: var(--link);
    font: inherit; font-weight: 500; text-decoration: none; cursor: pointer; transition: background 0.15s;
    touch-action: manipulation;
  }
  button:hover, .button:hover { background: color-mix(in srgb, currentColor 10%, transparent); }
  button:disabled { opacity: 0.45; pointer-events: none; }
  .tonal { background: color-mix(in srgb, currentColor 12%, transparent); }
  .tonal:hover { background: color-mix(in srgb, currentColor 20%, transparent); }
  .filled, .filled:hover { background: var(--link); color: var(--surface); }
  .filled:hover { filter: brightness(1.08); }
  .danger { --link: color-mix(in srgb, var(--error-color) 85%, var(--text)); }
  .round { width: 40px; padding: 0; }
  .round:not(.filled) { color: var(--muted); }
  .buttons { display: flex; flex-wrap: wrap; justify-content: flex-end; gap: 8px; }
  input, textarea, select {
    min-width: 0; min-height: 40px; padding: 8px 12px; border: 1px solid var(--line); border-radius: 10px;
    background: var(--surface); color: inherit; font: inherit;
  }
  @media (pointer: coarse) {
    input, textarea, select { font-size: 16px; }
  }
  textarea { width: 100%; resize: vertical; }
  :is(input, textarea, select):focus-visible { outline-offset: -1px; }
  [role="switch"] {
    flex: none; width: 44px; min-height: 24px; height: 24px; margin: 0; padding: 3px; border: 0;
    border-radius: 12px; background: color-mix(in srgb, var(--text) 28%, transparent); appearance: none;
    cursor: pointer; transition: background 0.15s;
  }
  [role="switch"]::before {
    content: ""; display: block; width: 18px; height: 18px; border-radius: 50%; background: #fff;
    transition: translate 0.15s;
  }
  [role="switch"]:checked { background: var(--accent); }
  [role="switch"]:checked::before { translate: 20px; }
  input[role="switch"]:focus-visible { outline-offset: 2px; }
  .segments { display: flex; padding: 3px; border-radius: 20px; background: var(--well); }
  .segments label { position: relative; flex: 1 1 auto; }
  .segments input { position: absolute; inset: 0; width: 100%; min-height: 0; margin: 0; opacity: 0; cursor: pointer; }
  .segments span {
    display: block; padding: 7px 12px; border-radius: 17px; color: var(--muted); font-weight: 500;
    text-align: center; white-space: nowrap;
  }
  .segments :checked + span {
    background: color-mix(in srgb, var(--accent) 16%, var(--surface)); color: var(--link);
  }
  .segments :focus-visible + span { outline: 2px solid var(--accent); }
  .confirm { display: grid; gap: 8px; padding: 12px 14px; border-radius: var(--radius); background: var(--well); }
  .empty { display: grid; justify-items: center; gap: 6px; padding: 24px 8px; text-align: center; }
  .empty > .icon { width: 40px; height: 40px; color: var(--muted); opacity: 0.6; }
  .empty strong { font-size: 1.1em; }
  .empty p { max-width: 38ch; margin-bottom: 6px; color: var(--muted); }
  .loading { display: grid; gap: 12px; padding: 8px 0; animation: shimmer 1.2s ease-in-out infinite alternate; }
  .loading i { height: 16px; border-radius: 8px; background: var(--well); }
  .loading i:first-child { height: 96px; border-radius: var(--radius); }
  .loading i:last-child { width: 60%; }
  @keyframes shimmer { to { opacity: 0.4; } }
`,m7=g`
  :host { container-type: inline-size; }
  ha-card { display: block; height: 100%; }
  :host([sample]) { max-height: 340px; overflow: hidden; mask-image: linear-gradient(#000 85%, transparent); }
  ha-card:not(:defined) {
    border: 1px solid var(--line); border-radius: var(--ha-card-border-radius, 12px);
    background: var(--ha-card-background, var(--surface));
  }
  header { display: flex; align-items: center; gap: 12px; min-height: 64px; padding: 12px 16px; }
  header h2 { flex: 1; min-width: 0; font-size: 1.15em; font-weight: 500; overflow-wrap: anywhere; }
  .content { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px; padding: 0 16px 16px; }
  .notice {
    position: sticky; bottom: 16px; z-index: 1; display: flex; align-items: center; gap: 10px;
    margin: 0 16px 16px; padding: 4px 4px 4px 12px; border-radius: var(--radius);
    background: color-mix(in srgb, var(--error-color) 14%, var(--surface));
  }
  .notice > .icon { color: var(--error-color); }
  .notice span { flex: 1; overflow-wrap: anywhere; }
`});var k,X=x(()=>{"use strict";b();P();H7();X5();o7();o5();Y5();F1();k=class extends x1{constructor(){super(),new M5(this)}get format(){return new i5(this.hass)}t(H,C){return j1(this.hass.language,H,C)}ask(H,C={}){return this.hass.callWS({...C,type:`tomte/${H}`})}reasonOf(H){return t7(this.hass,H)}createRenderRoot(){let H=super.createRenderRoot();return C7(H,()=>this.t("common.blank")),H}shouldUpdate(H){let C=H.get("hass");return this.hass?!C||H.size>1||!this.hasUpdated?!0:["language","locale","themes","user"].some(V=>C[V]!==this.hass[V]):!1}willUpdate(H){this.toggleAttribute("dark",this.hass.themes.darkMode??!1)}};k.styles=[n7,d7],v([O({attribute:!1})],k.prototype,"hass",2)});function l7(L,H){let C=s7.get(L)??new J5(L);return s7.set(L,C),C.add(H)}var p7,s7,J5,v7=x(()=>{"use strict";p7=["pulse","rhythm","memory","dream","soul","skills","settings","chat","preview"],s7=new WeakMap;J5=class{constructor(H){this.connection=H;this.listeners=new Set;H.addEventListener("ready",()=>this.subscribe()),H.addEventListener("disconnected",()=>{this.subscription=void 0})}add(H){return this.listeners.add(H),this.last&&H({...this.last,topics:p7}),this.subscribe(),()=>{this.listeners.delete(H),this.listeners.size===0&&this.unsubscribe()}}subscribe(){if(this.subscription||this.listeners.size===0)return;let H=!0,C=V=>{let e=H||V.link!==this.last?.link;H=!1,this.tell(e?{...V,topics:p7}:V)};this.subscription=this.connection.subscribeMessage(C,{type:"tomte/subscribe"},{resubscribe:!1}).catch(()=>{this.subscription=void 0,this.tell({link:"offline",dreaming:null,topics:[]}),clearTimeout(this.retry),this.retry=setTimeout(()=>this.subscribe(),5e3)})}unsubscribe(){this.subscription?.then(H=>H?.()).catch(()=>{}),this.subscription=this.last=void 0}tell(H){this.last=H;for(let C of this.listeners)C(H)}}});var x2,x7=x(()=>{H1();d1();p2();x2=K(class extends Q{constructor(L){if(super(L),L.type!==W.PROPERTY&&L.type!==W.ATTRIBUTE&&L.type!==W.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!J2(L))throw Error("`live` bindings can only contain a single expression")}render(L){return L}update(L,[H]){if(H===D||H===p)return H;let C=L.element,V=L.name;if(L.type===W.PROPERTY){if(H===C[V])return D}else if(L.type===W.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return D}else if(L.type===W.ATTRIBUTE&&C.getAttribute(V)===H+"")return D;return G1(L),H}})});var C3=x(()=>{x7()});function u2(L){L instanceof HTMLElement&&!L.isConnected&&queueMicrotask(()=>L.focus())}var y,I,V1,a5,A5,n5,e1,F=x(()=>{"use strict";b();C3();e5();y=L=>a`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${L}></path></svg>`,I=(L,H,C)=>a`<button class="round" type="button" aria-label=${H} title=${H} @click=${C}>
    ${y(L)}
  </button>`,V1=(L,H,C,V=p)=>a`<div class="empty" role="status">${y(L)}<strong>${H}</strong><p>${C}</p>${V}</div>`,a5=L=>a`<div class="loading" role="status" aria-label=${L}><i></i><i></i><i></i></div>`,A5=(L,H,C,V)=>a`<div class="segments" role="radiogroup" aria-label=${L}>
    ${H.map(([e,r])=>a`<label>
          <input type="radio" name=${L} .checked=${x2(e===C)} @change=${()=>V(e)} />
          <span>${r}</span>
        </label>`)}
  </div>`,n5=(L,H,C,V)=>a`<label class="row">
    <span class="grow">${L}<small>${H}</small></span>
    <input type="checkbox" role="switch" .checked=${x2(C)} @change=${()=>V(!C)} />
  </label>`,e1=(L,H,C)=>a`<div
    class="confirm"
    role="alertdialog"
    aria-label=${L}
    @keydown=${V=>V.key==="Escape"&&C[1]()}
  >
    <p>${L}</p>
    <div class="buttons">
      <button type="button" ${Q1(u2)} @click=${C[1]}>${C[0]}</button>
      <button type="button" class="filled danger" @click=${H[1]}>${H[0]}</button>
    </div>
  </div>`});var d5,u7=x(()=>{"use strict";d5=class{constructor(H){this.held=new Set;H.addEventListener("click",C=>this.screen(C),{capture:!0})}hold(){let H=this.pressed;return!H||H.hasAttribute("aria-pressed")?()=>{}:(this.held.add(H),()=>this.held.delete(H))}screen(H){let C=H.composedPath().find(V=>V instanceof HTMLButtonElement);if(!(!C||C.closest("[data-repeats]"))){if(this.held.has(C)||this.isSecondTap(H)){H.preventDefault(),H.stopPropagation();return}this.last=H,this.pressed=C,setTimeout(()=>{this.last===H&&(this.pressed=void 0)})}}isSecondTap(H){let C=this.last;if(!C?.detail||!H.detail)return!1;if(!matchMedia("(pointer: coarse)").matches)return H.detail>1;let V=Math.hypot(H.clientX-C.clientX,H.clientY-C.clientY);return H.timeStamp-C.timeStamp<400&&V<24}}});var _9,N9,I9,w,r1=x(()=>{"use strict";R();b();P();X();X5();v7();F();u7();Y5();_9=1e3,N9=6e4,I9="/config/integrations/integration/tomte",w=class extends k{constructor(){super(...arguments);this.config={};this.busy=!1;this.dreaming=null;this.presses=new d5(this);this.acts=0;this.loads=0;this.loading=!1;this.loadedAt=0;this.stale=!1;this.refresh=()=>{this.stale=!0,this.schedule()}}setConfig(C){this.config=C,this.data&&this.refresh()}getCardSize(){return 8}getGridOptions(){return{columns:12,min_columns:9}}actions(C){return p}heading(){return this.config.title||this.t(`${this.topic}.title`)}async act(C){let V=this.presses.hold();this.busy=++this.acts>0,this.actError=void 0;try{return await C(),await this.reload(),!0}catch(e){return M7(e)&&await this.reload(),this.actError=await this.reasonOf(e),!1}finally{this.busy=--this.acts>0,V()}}reload(){return this.latest=this.loadOnce(++this.loads),this.latest}async loadOnce(C){this.loading=!0,this.stale=!1;let V=await this.load().then(e=>({data:e,error:void 0}),async e=>({data:void 0,error:await this.reasonOf(e)}));if(C!==this.loads)return this.latest;this.data=V.data??this.data,this.loadError=V.error,this.loading=!1,this.loadedAt=performance.now(),this.schedule()}schedule(){if(clearTimeout(this.timer),this.loading||!this.stop||this.link!=="online"||document.hidden)return;let C=this.loadedAt&&this.loadedAt+(this.stale?_9:N9)-performance.now();this.timer=setTimeout(()=>this.reload(),C)}start(){this.stop||!this.hass||!this.isConnected||(document.addEventListener("visibilitychange",this.refresh),this.stop=l7(this.hass.connection,({link:C,dreaming:V,topics:e})=>{this.link=C,this.dreaming=V,e.includes(this.topic)&&this.refresh()}),this.schedule())}connectedCallback(){super.connectedCallback(),this.toggleAttribute("sample",this.getRootNode().host?.localName==="hui-card-picker"),this.start()}disconnectedCallback(){super.disconnectedCallback(),document.removeEventListener("visibilitychange",this.refresh),clearTimeout(this.timer),this.stop?.(),this.stop=void 0}willUpdate(C){super.willUpdate(C),this.start()}render(){let C=this.link==="online"?this.data:void 0,V=C&&(this.actError??this.loadError),e=()=>{this.actError=this.loadError=void 0};return a`<ha-card>
      <header>
        <span class="badge">${y(this.icon)}</span>
        <h2>${this.heading()}</h2>
        ${C?this.actions(C):p}
      </header>
      <div class="content">${C?this.content(C):this.standIn()}</div>
      ${V?a`<div class="notice" role="alert">
              ${y(T5)}<span>${V}</span>
              ${I(a1,this.t("common.close"),e)}
            </div>`:p}
    </ha-card>`}standIn(){let C=this.hass.user.is_admin;if(this.link==="offline"||this.link==="missing")return V1(this.link==="offline"?L0:e0,this.t(`common.${this.link}.title`),this.t(`common.${this.link}.${C?"admin":"user"}`),C?a`<a class="button tonal" href=${I9}>${this.t("common.open_settings")}</a>`:p);if(!this.loadError)return a5(this.t("common.loading"));let V=a`<button class="tonal" @click=${this.refresh}>${this.t("common.try_again")}</button>`;return V1(T5,this.t("common.failed"),this.loadError,V)}};w.styles=[k.styles,m7],v([S()],w.prototype,"config",2),v([S()],w.prototype,"data",2),v([S()],w.prototype,"busy",2),v([S()],w.prototype,"dreaming",2),v([S()],w.prototype,"link",2),v([S()],w.prototype,"loadError",2),v([S()],w.prototype,"actError",2)});function M1(L,H,C=[]){let V=`tomte-${L}-card`,e=M=>j1(L7(),M);Object.assign(H,{getStubConfig:()=>({}),getConfigForm:()=>({schema:[W9,...C],computeLabel:({name:M})=>e(M==="title"?"common.title":`${L}.editor.${M}`)})}),customElements.define(V,H);let r=window;r.customCards??=[],r.customCards.push({type:V,preview:!0,get name(){return`Tomte: ${e(`${L}.title`)}`},get description(){return e(`${L}.description`)}})}var W9,K1=x(()=>{"use strict";F1();W9={name:"title",selector:{text:{}}}});function c7({pictures:L,entries:H}){let C=L.map(V=>({id:V.id,time:V.time,picture:V,entries:[]}));for(let V of[...H].sort((e,r)=>Number(e.private)-Number(r.private))){let e=M=>Math.abs(Date.parse(M.time)-Date.parse(V.time)),[r]=C.filter(M=>e(M)<U9&&M.entries.every(t=>t.private!==V.private)).sort((M,t)=>e(M)-e(t));r?r.entries.push(V):C.push({id:V.id,time:V.time,entries:[V]})}return C.sort((V,e)=>Date.parse(e.time)-Date.parse(V.time))}function Z7(L){let H=C=>C.replace(/\\([\\`*_[\]<>#|~])/g,"$1");return L.split(`

`).filter(C=>!C.startsWith("# ")).map(C=>C.startsWith("- ")?a`<ul>${C.split(/^- /m).slice(1).map(V=>a`<li>${H(V)}</li>`)}</ul>`:a`<p>${H(C)}</p>`)}var U9,h7=x(()=>{"use strict";b();U9=3*36e5});var S7,c1,f7=x(()=>{"use strict";R();b();P();X();F();S7=Promise.resolve(),c1=class extends k{constructor(){super(...arguments);this.size="picture";this.failed=!1}connectedCallback(){super.connectedCallback(),this.requestUpdate("picture")}disconnectedCallback(){super.disconnectedCallback(),this.wanted=void 0,this.show(void 0)}willUpdate(C){super.willUpdate(C);let V=`/api/tomte/dreams/${this.picture.id}/${this.size}?generated=${this.picture.generated}`;!this.isConnected||V===this.wanted&&!(this.failed&&C.has("picture"))||(this.wanted=V,this.failed=!1,this.show(void 0),this.size==="picture"?this.fetch(V):S7=S7.then(()=>this.fetch(V)))}async fetch(C){if(C!==this.wanted)return;let V=await this.hass.fetchWithAuth(C).then(e=>e.ok?e.blob():void 0).catch(()=>{});C===this.wanted&&(this.failed=!V,this.show(V))}show(C){this.url&&URL.revokeObjectURL(this.url),this.url=C&&URL.createObjectURL(C)}render(){if(this.url)return a`<img src=${this.url} alt=${this.size==="picture"?this.picture.title:""} />`;let C=y(this.failed?q3:T3);return this.size==="thumbnail"?C:a`<p class="row">${C}${this.t(this.failed?"common.failed":"dream.painting")}</p>`}};c1.styles=[k.styles,g`
      :host { display: grid; place-items: center; aspect-ratio: 3 / 2; overflow: hidden; background: var(--well); color: var(--muted); }
      .icon { opacity: 0.4; }
      img { width: 100%; height: 100%; min-height: 0; object-fit: contain; animation: appear 0.4s; }
      @keyframes appear { from { opacity: 0; } }
    `],v([O({attribute:!1})],c1.prototype,"picture",2),v([O()],c1.prototype,"size",2),v([S()],c1.prototype,"url",2),v([S()],c1.prototype,"failed",2);customElements.define("tomte-dream-painting",c1)});var g7,O7=x(()=>{"use strict";g7=["lovely","funny","puzzling","gloomy"]});var z9,H3,Z1,y7=x(()=>{"use strict";R();b();P();X();F();O7();z9=300,H3={lovely:D2,funny:_3,puzzling:U3,gloomy:n0},Z1=class extends k{constructor(){super(...arguments);this.busy=!1;this.shared=!1}async submit(C){C.preventDefault();let V=String(new FormData(C.target).get("text")).trim()||void 0;await this.send({feeling:this.feeling,text:V,shared:this.shared})&&this.choose(void 0)}choose(C){this.feeling=C===this.feeling?void 0:C,this.feeling||(this.shared=!1)}render(){return a`<form @submit=${this.submit}>
      <div class="feelings" role="group" aria-label=${this.t("dream.strikes")}>
        ${g7.map(C=>a`<button type="button" aria-pressed=${C===this.feeling} @click=${()=>this.choose(C)}>
              ${y(H3[C])}${this.t(`dream.feelings.${C}`)}
            </button>`)}
      </div>
      ${this.feeling?this.details():p}
    </form>`}details(){let C=this.t("dream.words");return a`<input name="text" maxlength=${z9} autocomplete="off" placeholder=${C} aria-label=${C} />
      ${n5(this.t("dream.share"),this.t("dream.share_hint"),this.shared,V=>{this.shared=V})}
      <div class="buttons"><button class="filled" ?disabled=${this.busy}>${this.t("dream.send")}</button></div>`}};Z1.styles=[k.styles,g`
      form { display: grid; gap: 10px; }
      .feelings { display: grid; grid-template-columns: repeat(4, auto); gap: 6px; }
      .feelings button {
        flex-direction: column; gap: 2px; padding: 8px 4px; border-radius: var(--radius); background: var(--well);
        color: var(--muted); font-size: 0.88em; font-weight: 400;
      }
      .feelings :is(:hover, [aria-pressed="true"]) { color: var(--dusk); }
      .feelings [aria-pressed="true"] { background: color-mix(in srgb, var(--dusk) 18%, transparent); }
    `],v([O({attribute:!1})],Z1.prototype,"send",2),v([O({type:Boolean})],Z1.prototype,"busy",2),v([S()],Z1.prototype,"feeling",2),v([S()],Z1.prototype,"shared",2);customElements.define("tomte-dream-reaction",Z1)});var k7,w7=x(()=>{"use strict";b();k7=g`
  :host { --hue: var(--dusk); }
  .spread, .side, .entry, .remarks, .correcting { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; }
  .spread, .side { gap: 20px; }
  figure tomte-dream-painting { border-radius: 6px; box-shadow: 0 1px 6px rgb(0 0 0 / 0.22); }
  figcaption { margin-top: 12px; overflow-wrap: anywhere; }
  figcaption strong { font-family: Georgia, "Noto Serif", serif; font-size: 1.35em; font-weight: 400; line-height: 1.25; }
  nav { display: flex; gap: 8px; margin: -4px; padding: 4px; overflow-x: auto; scrollbar-width: thin; }
  nav button { display: block; flex: 1 0 68px; max-width: 112px; padding: 0; border-radius: 6px; color: var(--muted); font-size: 0.82em; font-weight: 400; }
  nav button > :first-child { margin-bottom: 4px; border-radius: 6px; pointer-events: none; }
  nav [aria-current="true"] { color: var(--text); font-weight: 500; }
  nav [aria-current="true"] > :first-child { outline: 2px solid var(--dusk); outline-offset: 1px; }
  .blank { display: grid; place-items: center; aspect-ratio: 3 / 2; background: var(--well); }
  dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 4px 12px; margin: 0; }
  dt { color: var(--dusk); white-space: pre-line; font-weight: 500; }
  dd { margin: 0; overflow-wrap: anywhere; }
  .entry { gap: 6px; }
  .entry + .entry { margin-top: 8px; }
  .entry ul { padding-left: 18px; list-style: disc; }
  .entry > p:not(:first-of-type):has(+ ul) { margin: 4px 0 -4px; color: var(--muted); }
  .entry > ul + p { margin-top: 4px; }
  .entry > .buttons { justify-content: start; margin: -4px -12px -8px; }
  .entry > .buttons button { padding: 0 12px; }
  blockquote { margin: 0; padding-left: 12px; border-left: 2px solid var(--dusk); overflow-wrap: anywhere; }
  .remarks, .correcting { gap: 10px; }
  .remarks:not(:has(*)) { display: none; }
  .remarks { margin-bottom: 12px; }
  .reaction { display: flex; gap: 8px; }
  .reaction > .icon { color: var(--dusk); }
  footer { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 12px; padding-top: 16px; border-top: 1px solid var(--line); }
  footer .grow { flex-basis: 200px; }
  footer > button { margin-left: auto; }
  footer .confirm { flex-basis: 100%; }
  .score {
    display: grid; flex: none; place-items: center; width: 52px; height: 52px; border-radius: 50%;
    background: radial-gradient(closest-side, var(--surface) 82%, transparent 85%), conic-gradient(var(--dusk) var(--share), var(--line) 0);
    font-size: 0.88em; font-weight: 500;
  }
  @container (min-width: 760px) {
    .spread { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); column-gap: 28px; }
  }
`});var b7,T7,$1,P7=x(()=>{"use strict";R();b();P();q5();e5();q1();l2();r1();F();K1();h7();f7();y7();w7();b7=7,T7=30,$1=class extends w{constructor(){super(...arguments);this.topic="dream";this.icon=r2}get nights(){return Math.min(T7,Math.max(1,Math.round(Number(this.config.nights)||b7)))}load(){return this.ask("dream/read",{limit:this.nights})}actions(){if(this.dreaming===null)return p;let C=this.format.percent(this.dreaming);return a`<span class="chip" role="status">${this.t("dream.dreaming",{share:C})}</span>`}content(C){let V=this.config.journal===!1,e=c7(C).filter(o=>o.picture||!V).slice(0,this.nights),r=e.find(o=>o.picture)??e[0],M=e.find(({id:o})=>o===this.chosen)??r;if(!M){let o=V1(r2,this.t("dream.empty"),this.t("dream.empty_hint"));return a`${o}${C.nights.length&&!V?this.footer(C):p}`}let{picture:t}=M,i=a`${this.figure(M)}${e.length>1?this.strip(e,M,r):p}`;return V?i:a`<div class="spread">
        <div class="side">${i}</div>
        <div class="side">
          ${t?this.symbols(t):p}
          ${M.entries.length?a`<section><h3>${this.t("dream.journal")}</h3>${M.entries.map(o=>this.entry(o))}</section>`:p}
          ${t?this.remarks(t):p}
        </div>
      </div>
      ${this.footer(C)}`}figure({picture:C,time:V}){let e=this.format.date(V);return C?a`<figure>
      <tomte-dream-painting .hass=${this.hass} .picture=${C}></tomte-dream-painting>
      <figcaption>
        <strong>${C.title}</strong>
        <small>${C.generated?`${e} · ${this.t("dream.generated")}`:e}</small>
      </figcaption>
    </figure>`:a`<p>${e}<small>${this.t("dream.no_picture")}</small></p>`}strip(C,V,e){let r=M=>{let t=this.format.of(M.time,{day:"numeric",month:"short"}),i=()=>{this.chosen=M===e?void 0:M.id};return a`<button aria-current=${M===V} title=${M.picture?.title??t} @click=${i}>
        ${M.picture?a`<tomte-dream-painting size="thumbnail" .hass=${this.hass} .picture=${M.picture}></tomte-dream-painting>`:a`<span class="blank">${y(J3)}</span>`}
        ${t}
      </button>`};return a`<nav aria-label=${this.t("dream.gallery")}>${L1(C,({id:M})=>M,r)}</nav>`}symbols({symbols:C}){let V=[...new Set(C.flatMap(({meaning:r})=>r??[]))];if(!V.length)return p;let e=r=>C.filter(M=>M.meaning===r).map(({symbol:M})=>this.t(`dream.symbols.${M}`));return a`<section>
      <h3>${this.t("dream.meanings")}</h3>
      <dl>${V.map(r=>a`<dt>${e(r).join(`
`)}</dt><dd>${r}</dd>`)}</dl>
    </section>`}entry(C){let V=()=>{this.correcting=C.id};return a`<article class="entry">
      ${C.private?a`<div>${this.privacy()}</div>`:p}
      ${Z7(C.text)}
      ${C.corrections.map(({text:e})=>a`<blockquote><small>${this.t("dream.correction")}</small>${e}</blockquote>`)}
      ${this.correcting===C.id?this.correction(C):a`<div class="buttons"><button @click=${V}>${this.t("dream.correct")}</button></div>`}
    </article>`}correction(C){let V=()=>{this.correcting=void 0},e=async M=>{M.preventDefault();let t=new FormData(M.target).get("text");await this.act(()=>this.ask("dream/correct",{entry_id:C.id,text:t}))&&V()},r=this.t("dream.what_is_true");return a`<form class="correcting" @submit=${e}>
      <textarea name="text" rows="2" required ${Q1(u2)} placeholder=${r} aria-label=${r}></textarea>
      ${C.private?p:a`<small>${this.t("dream.correction_hint")}</small>`}
      <div class="buttons">
        <button type="button" @click=${V}>${this.t("common.cancel")}</button>
        <button class="tonal" ?disabled=${this.busy}>${this.t("common.save")}</button>
      </div>
    </form>`}remarks({id:C,reactions:V,opinions:e}){let r=M=>this.act(()=>this.ask("dream/react",{picture_id:C,...M}));return a`<section>
      <h3>${this.t("dream.strikes")}</h3>
      <div class="remarks">
        ${V.map(({feeling:M,text:t,...i})=>a`<p class="reaction">
              ${M?y(H3[M]??""):p}
              <span class="grow">${t||this.t(`dream.feelings.${M}`)}</span>
              ${i.private?a`<span>${this.privacy()}</span>`:p}
            </p>`)}
        ${e.map(M=>a`<blockquote>
              <small>${this.t(M.looked?"dream.opinion_looked":"dream.opinion")}</small>
              ${M.text} ${M.private?this.privacy():p}
            </blockquote>`)}
      </div>
      ${H5(C,a`<tomte-dream-reaction .hass=${this.hass} .send=${r} .busy=${this.busy}></tomte-dream-reaction>`)}
    </section>`}privacy(){return a`<span class="chip">${y(v1)}${this.t("common.private")}</span>`}footer({regeneration:C,nights:[V]}){let e=t=>()=>{this.undoing=t},r=()=>{this.undoing=void 0,this.act(()=>this.ask("dream/undo"))},M=V&&!V.undone&&this.hass.user.is_admin&&this.dreaming===null;return a`<footer>
      <span class="score" style=${q({"--share":`${(C??0)*100}%`})}>
        ${C===null?"–":this.format.percent(C)}
      </span>
      <p class="grow">${this.t("dream.score")}<small>${this.t(C===null?"dream.score_unknown":"dream.score_hint")}</small></p>
      ${V?.undone?a`<span class="chip">${this.t("dream.undone")}</span>`:p}
      ${M?this.undoing===V.id?e1(this.t("dream.undo_question",{date:this.format.date(V.time)}),[this.t("common.undo"),r],[this.t("dream.keep"),e()]):a`<button ?disabled=${this.busy} @click=${e(V.id)}>${this.t("dream.undo")}</button>`:p}
    </footer>`}};$1.styles=[w.styles,k7],v([S()],$1.prototype,"chosen",2),v([S()],$1.prototype,"correcting",2),v([S()],$1.prototype,"undoing",2);M1("dream",$1,[{name:"nights",selector:{number:{min:1,max:T7,mode:"box"}},default:b7},{name:"journal",selector:{boolean:{}},default:!0}])});var Y,E1,X1=x(()=>{"use strict";Y=L=>L.id===L.cluster,E1=L=>L.cluster??(L.kind==="saved"||L.kind==="taught"?`:${L.kind}`:":loose")});function B7(L,H,C){let V=C?[C.star,...C.why,...C.links.map(i=>i.star)]:[],e=new Set(L.stars.map(i=>i.id)),r=new Map([...H,...V].filter(i=>!e.has(i.id)).map(i=>[i.id,i])),M=i=>L.stars[i].id,t=L.links.map(([i,,o])=>[M(i),M(o)]);for(let{star:i}of C?.links??[])C&&(r.has(i.id)||r.has(C.star.id))&&t.push([C.star.id,i.id]);return{stars:[...L.stars,...r.values()],links:t}}function R7(L,H,C){if(!C)return{lit:H&&new Set(H.map(M=>M.id)),trail:[]};let V=[C.star,...C.why].map(M=>M.id),r=[...Y(C.star)?L.stars.filter(M=>E1(M)===C.star.id):[],...C.links.map(M=>M.star)].map(M=>M.id);return{lit:new Set([...V,...r]),trail:V}}function F7(L,H,C){let V=t=>t.normalize("NFKD").replace(/\p{M}/gu,"").toLowerCase(),[e,r]=[V(H),new Map(C.map(t=>[t.id,t]))],M=L.stars.filter(t=>V(t.name).includes(e)).sort((t,i)=>i.weight-t.weight).slice(0,G9).map(t=>r.get(t.id)??{...t,text:""});return[...new Set([...M,...C])]}var G9,$7=x(()=>{"use strict";X1();G9=20});var Q9,V3,m5,L3=x(()=>{"use strict";b();Q9=["archived","faded","private","pinned"],V3=(L,H)=>{let C=L.kind==="scar"||L.kind==="taught"?L.kind:"",V=Q9.filter(e=>L[e]).join(" ");return a`<i class="mark ${C} ${V}" style="--hue: var(--${H.of(L)})"></i>`},m5=(L,H,C,V)=>a`<button class="star" type="button" @click=${V}>
    ${V3(L,H)}
    <span class="grow">${L.name}${C?a`<small>${C}</small>`:p}</span>
  </button>`});var e3,E7,D7,_7,N7,p5=x(()=>{"use strict";b();e3=g`
  :host {
    --clay: #b9713f; --teal: #1d968c; --orchid: #9a58bd; --olive: #82922b; --sky: #4a7fdb; --rose: #d9626f;
    --stone: #7d8794;
  }
  :host([dark]) {
    --clay: #dfa578; --teal: #58cfc2; --orchid: #c99ae8; --olive: #bccb68; --sky: #86aef7; --rose: #f59aa2;
    --stone: #a3adba;
  }
`,E7=g`
  .mark { flex: none; width: 10px; height: 10px; border-radius: 50%; background: var(--hue); }
  .mark.faded { opacity: 0.45; }
  .mark.archived { border: 1.5px solid var(--hue); background: none; }
  .mark.private { outline: 1px dashed var(--hue); outline-offset: 1.5px; }
  .mark.pinned { background: radial-gradient(transparent 22%, var(--hue) 30%); }
  .mark.taught { border-radius: 1px; }
  .mark.scar {
    --hue: var(--ember);
    border-radius: 0; scale: 1.5;
    clip-path: polygon(50% 0, 61% 39%, 100% 50%, 61% 61%, 50% 100%, 39% 61%, 0 50%, 39% 39%);
  }
  button.star {
    justify-content: flex-start; gap: 12px; width: calc(100% + 16px); margin: 0 -8px; padding: 4px 8px 4px 10px;
    border-radius: 10px; color: var(--text); font-weight: 400; text-align: start; overflow-wrap: anywhere;
  }
`,D7=[e3,g`
    :host {
      position: relative; overflow: hidden; border-radius: var(--radius);
      background: radial-gradient(ellipse at 50% 40%, transparent 30%, color-mix(in srgb, var(--dusk) 7%, transparent));
    }
    :host([dark]) { background: radial-gradient(ellipse at 50% 40%, rgb(20 24 48 / 55%), rgb(4 5 14 / 65%)); }
    .glass, canvas { position: absolute; inset: 0; width: 100%; height: 100%; }
    canvas { will-change: transform, opacity; }
    .spare { opacity: 0; }
    .glass { border-radius: inherit; cursor: grab; touch-action: pan-y; user-select: none; }
    .glass:focus-visible { outline-offset: -2px; }
    .glass:active { cursor: grabbing; }
    .glass.pointing { cursor: pointer; }
    .glass.held { touch-action: none; }
    .zoom {
      position: absolute; right: 6px; bottom: 6px; display: flex; border-radius: 20px;
      background: color-mix(in srgb, var(--surface) 60%, transparent);
    }
  `],_7=[e3,E7,g`
    :host { display: grid; align-content: start; gap: 16px; }
    .top { align-items: flex-start; margin: 0 -8px -12px 0; }
    .top .mark { margin: 15px 0 0 2px; }
    h3.name { margin: 8px 0 0; outline: 0; color: var(--text); font-size: 1.15em; overflow-wrap: anywhere; }
    .words { white-space: pre-line; }
    .chips { display: flex; flex-wrap: wrap; gap: 6px; margin-top: 10px; }
    section h3 { margin-bottom: 2px; }
    .why li { position: relative; }
    .why li + li::before {
      content: ""; position: absolute; top: -11px; left: 6px; height: 22px; border-left: 1.5px solid var(--line);
    }
    figure { margin-top: 6px; padding-left: 12px; border-left: 2px solid color-mix(in srgb, var(--hue) 60%, transparent); }
    blockquote { margin: 0; white-space: pre-line; overflow-wrap: anywhere; }
    .deeds { display: flex; flex-wrap: wrap; gap: 0 4px; margin: -6px -10px; }
    .deeds button { padding: 0 10px; }
    .deeds .icon { width: 18px; height: 18px; }
    form, form label { display: grid; gap: 8px; }
    form label { gap: 2px; }
  `],N7=[e3,E7,g`
    :host { --hue: var(--lake); }
    .content { gap: 12px; }
    .search { position: relative; display: flex; align-items: center; }
    .search > .icon { position: absolute; left: 12px; color: var(--muted); pointer-events: none; }
    .search input { flex: 1; padding-left: 40px; border-color: transparent; border-radius: 20px; background: var(--well); }
    .stage { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px 20px; }
    tomte-memory-sky { height: var(--height, 380px); }
    aside { min-width: 0; }
    aside.found { order: -1; max-height: 240px; margin: 0 -8px; padding: 0 8px; overflow: hidden auto; }
    aside > p { padding: 8px 0; }
    .legend { display: flex; flex-wrap: wrap; gap: 4px 12px; color: var(--muted); font-size: 0.88em; }
    .legend li { display: flex; align-items: center; gap: 6px; --hue: var(--stone); }
    .legend .mark { width: 8px; height: 8px; }
    .legend .key { flex: 1 1 100%; }
    .stage:has(aside) + .legend { display: none; }
    @container (min-width: 700px) {
      .stage:has(aside) { grid-template-columns: minmax(0, 1fr) 320px; }
      tomte-memory-sky { height: var(--height, 520px); }
      .stage:has(aside) + .legend { display: flex; }
      .legend .key { flex-basis: auto; }
      .stage aside { order: 0; max-height: var(--height, 520px); margin: 0 -10px; padding: 0 10px; overflow: hidden auto; }
    }
  `]});var q9,j9,I7,K9,t1,W7=x(()=>{"use strict";R();b();P();e5();X();F();L3();p5();q9=60,j9=4e3,I7=["saved","said","seen"],K9={correct:C0,pin:F5,unpin:H0,share:k3,forget:D3},t1=class extends k{constructor(){super(...arguments);this.busy=!1}focus(){this.renderRoot.querySelector(".name")?.focus({preventScroll:!0})}willUpdate(C){super.willUpdate(C);let V=C.get("detail");V&&V.star.id!==this.detail.star.id&&(this.asking=void 0)}render(){let{star:C,text:V,why:e,sources:r,source_count:M}=this.detail,t=this.detail.links.filter(o=>o.star.id!==e[0]?.id),i=I7.includes(C.kind);return a`<div class="row top">
        ${V3(C,this.palette)}
        <h3 class="name grow" tabindex="-1">${i?this.t(`memory.kind.${C.kind}`):C.name}</h3>
        ${I(a1,this.t("common.close"),()=>this.choose(null))}
      </div>
      <div>
        ${C.kind==="taught"?p:a`<p class="words">${V}</p>`}
        <div class="chips">${this.chips(i)}</div>
      </div>
      ${this.deeds()}
      ${this.section("why",e.length,()=>a`<ol class="why">${e.map(o=>this.row(o,""))}</ol>`)}
      ${this.section("source",r.length,()=>a`${r.map(o=>this.source(o,!i))}
          ${M>r.length?a`<small>${this.t("memory.more_sources",{count:M-r.length})}</small>`:p}`)}
      ${this.section("links",t.length,()=>a`<ul>${t.map(o=>this.row(o.star,this.t(`memory.${o.outgoing?"to":"from"}.${o.relation}`)))}</ul>`)}`}chips(C){let{star:V,guess:e,until:r}=this.detail,M=(t,i)=>a`<span class="chip">${i&&y(i)}${t}</span>`;return[!C&&M(this.t(`memory.kind.${V.kind}`)),V.private?M(this.t("common.private"),v1):M(this.t("memory.household")),e&&M(this.t("memory.guess")),V.pinned&&M(this.t("memory.marks.pinned"),F5),V.faded&&!V.archived&&M(this.t("memory.marks.faded")),V.archived&&M(r?this.t("memory.until",{date:this.format.date(r)}):this.t("memory.marks.archived"))].filter(Boolean)}section(C,V,e){return V?a`<section><h3>${this.t(`memory.${C}`)}</h3>${e()}</section>`:p}row(C,V){return a`<li>${m5(C,this.palette,V,()=>this.choose(C.id))}</li>`}source({text:C,time:V,speaker:e,origin:r,title:M},t){let i=r==="outside"?M??this.t("memory.kind.taught"):e??this.t("memory.someone");return a`<figure style="--hue: var(--${this.palette.of(this.detail.star)})">
      ${t?a`<blockquote>${C}</blockquote>`:p}
      <figcaption><small>${i} · ${this.format.date(V)}, ${this.format.time(V)}</small></figcaption>
    </figure>`}deeds(){let{star:C,may:V}=this.detail,e=()=>{this.asking=void 0,this.focus()},r=async(t,i)=>{!this.busy&&await this.change(t,i)&&e()},M=this.asking;if(M==="correct")return this.form(t=>r(M,t),e);if(M){let t=M==="share"&&C.kind==="taught"?"share_text":M;return e1(this.t(`memory.ask.${t}`),[this.t(`memory.do.${M}`),()=>r(M)],[this.t("common.cancel"),e])}return a`<div class="deeds">
      ${V.map(t=>{let i=t==="pin"&&C.pinned?"unpin":t;return a`<button type="button" class=${t==="forget"?"danger":""} @click=${()=>{t==="pin"?r(t,{pinned:!C.pinned}):this.asking=t}}>
          ${y(K9[i])}${this.t(`memory.do.${i}`)}
        </button>`})}
    </div>`}form(C,V){let{star:e,text:r}=this.detail;return a`<form @submit=${t=>{t.preventDefault(),C(Object.fromEntries(new FormData(t.target)))}} @keydown=${t=>t.key==="Escape"&&V()}>
      <label>
        <small>${this.t("memory.form.text")}</small>
        <textarea name="text" rows="3" required maxlength=${j9} .value=${r} ${Q1(u2)}></textarea>
      </label>
      ${I7.includes(e.kind)?p:a`<label>
              <small>${this.t("memory.form.name")}</small>
              <input name="name" maxlength=${q9} .value=${e.name} />
            </label>`}
      <small>${this.t(e.private?"memory.form.private":"memory.form.household")}</small>
      <div class="buttons">
        <button type="button" @click=${V}>${this.t("common.cancel")}</button>
        <button class="filled" ?disabled=${this.busy}>${this.t("common.save")}</button>
      </div>
    </form>`}};t1.styles=[k.styles,_7],v([O({attribute:!1})],t1.prototype,"detail",2),v([O({attribute:!1})],t1.prototype,"palette",2),v([O({attribute:!1})],t1.prototype,"busy",2),v([O({attribute:!1})],t1.prototype,"change",2),v([O({attribute:!1})],t1.prototype,"choose",2),v([S()],t1.prototype,"asking",2);customElements.define("tomte-memory-detail",t1)});var U7,z7,s5,G7=x(()=>{"use strict";X1();U7=["lake","amber","berry","moss","dusk","clay","teal","orchid","olive","sky","rose"],z7={":saved":"amber",":taught":"dusk",":loose":"stone"},s5=class{constructor(){this.hues=new Map}meet(H){let C=H.filter(Y).sort((V,e)=>e.weight-V.weight||V.id.localeCompare(e.id));for(let V of C)this.ofGroup(V.id)}of(H){return H.kind==="scar"?"ember":this.ofGroup(E1(H))}ofGroup(H){let C=z7[H]??this.hues.get(H)??U7[this.hues.size%U7.length];return H in z7||this.hues.set(H,C),C}}});function r3(L,H,C=32){if(!L.length)return{x:0,y:0,zoom:1};let[V,e]=[L.map(n=>n.x),L.map(n=>n.y)],[r,M,t,i]=[Math.min(...V),Math.max(...V),Math.min(...e),Math.max(...e)],o=(n,d)=>Math.max(n-2*C,n/2)/d,A=Math.min(2.2,o(H.width,M-r),o(H.height,i-t));return{x:(r+M)/2,y:(t+i)/2,zoom:A}}function Q7(L,H,C=0,V=0){let e=1/L.zoom-1/H;return{x:L.x+C*e,y:L.y+V*e,zoom:H}}function q7(L,H,C){let V=Math.hypot(H.x-L.x,H.y-L.y)*H.zoom;return C>=1||V<.5&&Math.abs(H.zoom/L.zoom-1)<.002?H:{x:L.x+(H.x-L.x)*C,y:L.y+(H.y-L.y)*C,zoom:L.zoom*(H.zoom/L.zoom)**C}}function j7(L,H,[C,V]){return M3(L,({x:r,y:M})=>{let t=(r-H.x)*C+(M-H.y)*V;return t>0?t+2*Math.abs((r-H.x)*V-(M-H.y)*C):1/0},1/0)}function M3(L,H,C){let[V,e]=[void 0,C];for(let r of L){let M=H(r);M<e&&([V,e]=[r,M])}return V}var K7=x(()=>{"use strict"});function X7(L,H){let C=new Map,V=0,e=r=>{let M=L.getBoundingClientRect();return[r.clientX-M.x-M.width/2,r.clientY-M.y-M.height/2]};L.addEventListener("pointerdown",r=>{r.button||(L.setPointerCapture(r.pointerId),C.set(r.pointerId,e(r)),V=C.size>1?1/0:0)}),L.addEventListener("pointermove",r=>{let[M,t]=e(r),i=C.get(r.pointerId);if(!i)return H.hover([M,t]);let o=[...C.values()].find(A=>A!==i);if(C.set(r.pointerId,[M,t]),V+=Math.hypot(M-i[0],t-i[1]),o){let A=(n,d)=>Math.hypot(n-o[0],d-o[1])||1;H.zoom(A(M,t)/A(...i),(M+o[0])/2,(t+o[1])/2)}V>6&&H.pan((M-i[0])/C.size,(t-i[1])/C.size)}),L.addEventListener("pointerup",r=>{C.delete(r.pointerId)&&V<=6&&H.tap(...e(r),r.pointerType==="touch")}),L.addEventListener("pointercancel",r=>C.delete(r.pointerId)),L.addEventListener("pointerleave",()=>H.hover()),L.addEventListener("wheel",r=>{!r.ctrlKey&&!r.metaKey||(r.preventDefault(),H.zoom(Math.exp(-Math.max(-40,Math.min(40,r.deltaY))/120),...e(r)))},{passive:!1})}var Y7=x(()=>{"use strict"});function X9(L){let H=+this._x.call(null,L),C=+this._y.call(null,L);return C4(this.cover(H,C),H,C,L)}function C4(L,H,C,V){if(isNaN(H)||isNaN(C))return L;var e,r=L._root,M={data:V},t=L._x0,i=L._y0,o=L._x1,A=L._y1,n,d,m,c,l,s,u,h;if(!r)return L._root=M,L;for(;r.length;)if((l=H>=(n=(t+o)/2))?t=n:o=n,(s=C>=(d=(i+A)/2))?i=d:A=d,e=r,!(r=r[u=s<<1|l]))return e[u]=M,L;if(m=+L._x.call(null,r.data),c=+L._y.call(null,r.data),H===m&&C===c)return M.next=r,e?e[u]=M:L._root=M,L;do e=e?e[u]=new Array(4):L._root=new Array(4),(l=H>=(n=(t+o)/2))?t=n:o=n,(s=C>=(d=(i+A)/2))?i=d:A=d;while((u=s<<1|l)===(h=(c>=d)<<1|m>=n));return e[h]=r,e[u]=M,L}function Y9(L){Array.isArray(L)||(L=Array.from(L));let H=L.length,C=new Float64Array(H),V=new Float64Array(H),e=1/0,r=e,M=-e,t=M;for(let i=0,o,A,n;i<H;++i){if(isNaN(A=+this._x.call(null,o=L[i]))||isNaN(n=+this._y.call(null,o))){C[i]=NaN;continue}C[i]=A,V[i]=n,A<e&&(e=A),A>M&&(M=A),n<r&&(r=n),n>t&&(t=n)}if(e>M||r>t)return this;this.cover(e,r).cover(M,t);for(let i=0;i<H;++i)C4(this,C[i],V[i],L[i]);return this}function J9(L,H){if(isNaN(L=+L)||isNaN(H=+H))return this;var C=this._x0,V=this._y0,e=this._x1,r=this._y1;if(isNaN(C))e=(C=Math.floor(L))+1,r=(V=Math.floor(H))+1;else{for(var M=e-C||1,t=this._root,i,o;C>L||L>=e||V>H||H>=r;)switch(o=(H<V)<<1|L<C,i=new Array(4),i[o]=t,t=i,M*=2,o){case 0:e=C+M,r=V+M;break;case 1:C=e-M,r=V+M;break;case 2:e=C+M,V=r-M;break;case 3:C=e-M,V=r-M;break}this._root&&this._root.length&&(this._root=t)}return this._x0=C,this._y0=V,this._x1=e,this._y1=r,this}function C6(){var L=[];return this.visit(function(H){if(!H.length)do L.push(H.data);while(H=H.next)}),L}function H6(L){return arguments.length?this.cover(+L[0][0],+L[0][1]).cover(+L[1][0],+L[1][1]):isNaN(this._x0)?void 0:[[this._x0,this._y0],[this._x1,this._y1]]}function U(L,H,C,V,e){this.node=L,this.x0=H,this.y0=C,this.x1=V,this.y1=e}function V6(L,H,C){var V,e=this._x0,r=this._y0,M,t,i,o,A=this._x1,n=this._y1,d=[],m=this._root,c,l;for(m&&d.push(new U(m,e,r,A,n)),C==null?C=1/0:(e=L-C,r=H-C,A=L+C,n=H+C,C*=C);c=d.pop();)if(!(!(m=c.node)||(M=c.x0)>A||(t=c.y0)>n||(i=c.x1)<e||(o=c.y1)<r))if(m.length){var s=(M+i)/2,u=(t+o)/2;d.push(new U(m[3],s,u,i,o),new U(m[2],M,u,s,o),new U(m[1],s,t,i,u),new U(m[0],M,t,s,u)),(l=(H>=u)<<1|L>=s)&&(c=d[d.length-1],d[d.length-1]=d[d.length-1-l],d[d.length-1-l]=c)}else{var h=L-+this._x.call(null,m.data),f=H-+this._y.call(null,m.data),Z=h*h+f*f;if(Z<C){var T=Math.sqrt(C=Z);e=L-T,r=H-T,A=L+T,n=H+T,V=m.data}}return V}function L6(L){if(isNaN(A=+this._x.call(null,L))||isNaN(n=+this._y.call(null,L)))return this;var H,C=this._root,V,e,r,M=this._x0,t=this._y0,i=this._x1,o=this._y1,A,n,d,m,c,l,s,u;if(!C)return this;if(C.length)for(;;){if((c=A>=(d=(M+i)/2))?M=d:i=d,(l=n>=(m=(t+o)/2))?t=m:o=m,H=C,!(C=C[s=l<<1|c]))return this;if(!C.length)break;(H[s+1&3]||H[s+2&3]||H[s+3&3])&&(V=H,u=s)}for(;C.data!==L;)if(e=C,!(C=C.next))return this;return(r=C.next)&&delete C.next,e?(r?e.next=r:delete e.next,this):H?(r?H[s]=r:delete H[s],(C=H[0]||H[1]||H[2]||H[3])&&C===(H[3]||H[2]||H[1]||H[0])&&!C.length&&(V?V[u]=C:this._root=C),this):(this._root=r,this)}function e6(L){for(var H=0,C=L.length;H<C;++H)this.remove(L[H]);return this}function r6(){return this._root}function M6(){var L=0;return this.visit(function(H){if(!H.length)do++L;while(H=H.next)}),L}function t6(L){var H=[],C,V=this._root,e,r,M,t,i;for(V&&H.push(new U(V,this._x0,this._y0,this._x1,this._y1));C=H.pop();)if(!L(V=C.node,r=C.x0,M=C.y0,t=C.x1,i=C.y1)&&V.length){var o=(r+t)/2,A=(M+i)/2;(e=V[3])&&H.push(new U(e,o,A,t,i)),(e=V[2])&&H.push(new U(e,r,A,o,i)),(e=V[1])&&H.push(new U(e,o,M,t,A)),(e=V[0])&&H.push(new U(e,r,M,o,A))}return this}function i6(L){var H=[],C=[],V;for(this._root&&H.push(new U(this._root,this._x0,this._y0,this._x1,this._y1));V=H.pop();){var e=V.node;if(e.length){var r,M=V.x0,t=V.y0,i=V.x1,o=V.y1,A=(M+i)/2,n=(t+o)/2;(r=e[0])&&H.push(new U(r,M,t,A,n)),(r=e[1])&&H.push(new U(r,A,t,i,n)),(r=e[2])&&H.push(new U(r,M,n,A,o)),(r=e[3])&&H.push(new U(r,A,n,i,o))}C.push(V)}for(;V=C.pop();)L(V.node,V.x0,V.y0,V.x1,V.y1);return this}function o6(L){return L[0]}function a6(L){return arguments.length?(this._x=L,this):this._x}function A6(L){return L[1]}function n6(L){return arguments.length?(this._y=L,this):this._y}function l5(L,H,C){var V=new t3(H??o6,C??A6,NaN,NaN,NaN,NaN);return L==null?V:V.addAll(L)}function t3(L,H,C,V,e,r){this._x=L,this._y=H,this._x0=C,this._y0=V,this._x1=e,this._y1=r,this._root=void 0}function J7(L){for(var H={data:L.data},C=H;L=L.next;)C=C.next={data:L.data};return H}var z,H4=x(()=>{z=l5.prototype=t3.prototype;z.copy=function(){var L=new t3(this._x,this._y,this._x0,this._y0,this._x1,this._y1),H=this._root,C,V;if(!H)return L;if(!H.length)return L._root=J7(H),L;for(C=[{source:H,target:L._root=new Array(4)}];H=C.pop();)for(var e=0;e<4;++e)(V=H.source[e])&&(V.length?C.push({source:V,target:H.target[e]=new Array(4)}):H.target[e]=J7(V));return L};z.add=X9;z.addAll=Y9;z.cover=J9;z.data=C6;z.extent=H6;z.find=V6;z.remove=L6;z.removeAll=e6;z.root=r6;z.size=M6;z.visit=t6;z.visitAfter=i6;z.x=a6;z.y=n6});function i3(){for(var L=0,H=arguments.length,C={},V;L<H;++L){if(!(V=arguments[L]+"")||V in C||/[\s.]/.test(V))throw new Error("illegal type: "+V);C[V]=[]}return new v5(C)}function v5(L){this._=L}function m6(L,H){return L.trim().split(/^|\s+/).map(function(C){var V="",e=C.indexOf(".");if(e>=0&&(V=C.slice(e+1),C=C.slice(0,e)),C&&!H.hasOwnProperty(C))throw new Error("unknown type: "+C);return{type:C,name:V}})}function p6(L,H){for(var C=0,V=L.length,e;C<V;++C)if((e=L[C]).name===H)return e.value}function V4(L,H,C){for(var V=0,e=L.length;V<e;++V)if(L[V].name===H){L[V]=d6,L=L.slice(0,V).concat(L.slice(V+1));break}return C!=null&&L.push({name:H,value:C}),L}var d6,L4=x(()=>{d6={value:()=>{}};v5.prototype=i3.prototype={constructor:v5,on:function(L,H){var C=this._,V=m6(L+"",C),e,r=-1,M=V.length;if(arguments.length<2){for(;++r<M;)if((e=(L=V[r]).type)&&(e=p6(C[e],L.name)))return e;return}if(H!=null&&typeof H!="function")throw new Error("invalid callback: "+H);for(;++r<M;)if(e=(L=V[r]).type)C[e]=V4(C[e],L.name,H);else if(H==null)for(e in C)C[e]=V4(C[e],L.name,null);return this},copy:function(){var L={},H=this._;for(var C in H)L[C]=H[C].slice();return new v5(L)},call:function(L,H){if((e=arguments.length-2)>0)for(var C=new Array(e),V=0,e,r;V<e;++V)C[V]=arguments[V+2];if(!this._.hasOwnProperty(L))throw new Error("unknown type: "+L);for(r=this._[L],V=0,e=r.length;V<e;++V)r[V].value.apply(H,C)},apply:function(L,H,C){if(!this._.hasOwnProperty(L))throw new Error("unknown type: "+L);for(var V=this._[L],e=0,r=V.length;e<r;++e)V[e].value.apply(H,C)}}});function t4(){return D1||(M4(s6),D1=S2.now()+c5)}function s6(){D1=0}function o3(){this._call=this._time=this._next=null}function A3(L,H,C){var V=new o3;return V.restart(L,H,C),V}function l6(){t4(),++Y1;for(var L=x5,H;L;)(H=D1-L._time)>=0&&L._call.call(void 0,H),L=L._next;--Y1}function e4(){D1=(u5=S2.now())+c5,Y1=Z2=0;try{l6()}finally{Y1=0,x6(),D1=0}}function v6(){var L=S2.now(),H=L-u5;H>r4&&(c5-=H,u5=L)}function x6(){for(var L,H=x5,C,V=1/0;H;)H._call?(V>H._time&&(V=H._time),L=H,H=H._next):(C=H._next,H._next=null,H=L?L._next=C:x5=C);h2=L,a3(V)}function a3(L){if(!Y1){Z2&&(Z2=clearTimeout(Z2));var H=L-D1;H>24?(L<1/0&&(Z2=setTimeout(e4,Math.ceil(L-S2.now()-c5)+1)),c2&&(c2=clearInterval(c2))):(c2||(u5=S2.now(),c2=setInterval(v6,r4)),Y1=1,M4(e4))}}var Y1,Z2,c2,r4,x5,h2,u5,D1,c5,S2,M4,i4=x(()=>{Y1=0,Z2=0,c2=0,r4=1e3,u5=0,D1=0,c5=0,S2=typeof performance=="object"&&performance.now?performance:Date,M4=typeof window=="object"&&window.requestAnimationFrame?window.requestAnimationFrame.bind(window):function(L){setTimeout(L,17)};o3.prototype=A3.prototype={constructor:o3,restart:function(L,H,C){if(typeof L!="function")throw new TypeError("callback is not a function");C=(C==null?t4():+C)+(H==null?0:+H),!this._next&&h2!==this&&(h2?h2._next=this:x5=this,h2=this),this._call=L,this._time=C,a3()},stop:function(){this._call&&(this._call=null,this._time=1/0,a3())}}});function G(L){return function(){return L}}function h1(L){return(L()-.5)*1e-6}function u6(L){return L.x+L.vx}function c6(L){return L.y+L.vy}function n3(L){var H,C,V,e=1,r=1;typeof L!="function"&&(L=G(L==null?1:+L));function M(){for(var o,A=H.length,n,d,m,c,l,s,u=0;u<r;++u)for(n=l5(H,u6,c6).visitAfter(t),o=0;o<A;++o)d=H[o],l=C[d.index],s=l*l,m=d.x+d.vx,c=d.y+d.vy,n.visit(h);function h(f,Z,T,B,j){var $=f.data,C1=f.r,E=l+C1;if($){if($.index>d.index){var s1=m-$.x-$.vx,l1=c-$.y-$.vy,o1=s1*s1+l1*l1;o1<E*E&&(s1===0&&(s1=h1(V),o1+=s1*s1),l1===0&&(l1=h1(V),o1+=l1*l1),o1=(E-(o1=Math.sqrt(o1)))/o1*e,d.vx+=(s1*=o1)*(E=(C1*=C1)/(s+C1)),d.vy+=(l1*=o1)*E,$.vx-=s1*(E=1-E),$.vy-=l1*E)}return}return Z>m+E||B<m-E||T>c+E||j<c-E}}function t(o){if(o.data)return o.r=C[o.data.index];for(var A=o.r=0;A<4;++A)o[A]&&o[A].r>o.r&&(o.r=o[A].r)}function i(){if(H){var o,A=H.length,n;for(C=new Array(A),o=0;o<A;++o)n=H[o],C[n.index]=+L(n,o,H)}}return M.initialize=function(o,A){H=o,V=A,i()},M.iterations=function(o){return arguments.length?(r=+o,M):r},M.strength=function(o){return arguments.length?(e=+o,M):e},M.radius=function(o){return arguments.length?(L=typeof o=="function"?o:G(+o),i(),M):L},M}function Z6(L){return L.index}function o4(L,H){var C=L.get(H);if(!C)throw new Error("node not found: "+H);return C}function A4(L){var H=Z6,C=n,V,e=G(30),r,M,t,i,o,A=1;L==null&&(L=[]);function n(s){return 1/Math.min(t[s.source.index],t[s.target.index])}function d(s){for(var u=0,h=L.length;u<A;++u)for(var f=0,Z,T,B,j,$,C1,E;f<h;++f)Z=L[f],T=Z.source,B=Z.target,j=B.x+B.vx-T.x-T.vx||h1(o),$=B.y+B.vy-T.y-T.vy||h1(o),C1=Math.sqrt(j*j+$*$),C1=(C1-r[f])/C1*s*V[f],j*=C1,$*=C1,B.vx-=j*(E=i[f]),B.vy-=$*E,T.vx+=j*(E=1-E),T.vy+=$*E}function m(){if(M){var s,u=M.length,h=L.length,f=new Map(M.map((T,B)=>[H(T,B,M),T])),Z;for(s=0,t=new Array(u);s<h;++s)Z=L[s],Z.index=s,typeof Z.source!="object"&&(Z.source=o4(f,Z.source)),typeof Z.target!="object"&&(Z.target=o4(f,Z.target)),t[Z.source.index]=(t[Z.source.index]||0)+1,t[Z.target.index]=(t[Z.target.index]||0)+1;for(s=0,i=new Array(h);s<h;++s)Z=L[s],i[s]=t[Z.source.index]/(t[Z.source.index]+t[Z.target.index]);V=new Array(h),c(),r=new Array(h),l()}}function c(){if(M)for(var s=0,u=L.length;s<u;++s)V[s]=+C(L[s],s,L)}function l(){if(M)for(var s=0,u=L.length;s<u;++s)r[s]=+e(L[s],s,L)}return d.initialize=function(s,u){M=s,o=u,m()},d.links=function(s){return arguments.length?(L=s,m(),d):L},d.id=function(s){return arguments.length?(H=s,d):H},d.iterations=function(s){return arguments.length?(A=+s,d):A},d.strength=function(s){return arguments.length?(C=typeof s=="function"?s:G(+s),c(),d):C},d.distance=function(s){return arguments.length?(e=typeof s=="function"?s:G(+s),l(),d):e},d}function f6(){let L=1;return()=>(L=(h6*L+S6)%a4)/a4}function g6(L){return L.x}function O6(L){return L.y}function f2(L){var H,C=1,V=.001,e=1-Math.pow(V,1/300),r=0,M=.6,t=new Map,i=A3(n),o=i3("tick","end"),A=f6();L==null&&(L=[]);function n(){d(),o.call("tick",H),C<V&&(i.stop(),o.call("end",H))}function d(l){var s,u=L.length,h;l===void 0&&(l=1);for(var f=0;f<l;++f)for(C+=(r-C)*e,t.forEach(function(Z){Z(C)}),s=0;s<u;++s)h=L[s],h.fx==null?h.x+=h.vx*=M:(h.x=h.fx,h.vx=0),h.fy==null?h.y+=h.vy*=M:(h.y=h.fy,h.vy=0);return H}function m(){for(var l=0,s=L.length,u;l<s;++l){if(u=L[l],u.index=l,u.fx!=null&&(u.x=u.fx),u.fy!=null&&(u.y=u.fy),isNaN(u.x)||isNaN(u.y)){var h=y6*Math.sqrt(.5+l),f=l*k6;u.x=h*Math.cos(f),u.y=h*Math.sin(f)}(isNaN(u.vx)||isNaN(u.vy))&&(u.vx=u.vy=0)}}function c(l){return l.initialize&&l.initialize(L,A),l}return m(),H={tick:d,restart:function(){return i.restart(n),H},stop:function(){return i.stop(),H},nodes:function(l){return arguments.length?(L=l,m(),t.forEach(c),H):L},alpha:function(l){return arguments.length?(C=+l,H):C},alphaMin:function(l){return arguments.length?(V=+l,H):V},alphaDecay:function(l){return arguments.length?(e=+l,H):+e},alphaTarget:function(l){return arguments.length?(r=+l,H):r},velocityDecay:function(l){return arguments.length?(M=1-l,H):1-M},randomSource:function(l){return arguments.length?(A=l,t.forEach(c),H):A},force:function(l,s){return arguments.length>1?(s==null?t.delete(l):t.set(l,c(s)),H):t.get(l)},find:function(l,s,u){var h=0,f=L.length,Z,T,B,j,$;for(u==null?u=1/0:u*=u,h=0;h<f;++h)j=L[h],Z=l-j.x,T=s-j.y,B=Z*Z+T*T,B<u&&($=j,u=B);return $},on:function(l,s){return arguments.length>1?(o.on(l,s),H):o.on(l)}}}function n4(){var L,H,C,V,e=G(-30),r,M=1,t=1/0,i=.81;function o(m){var c,l=L.length,s=l5(L,g6,O6).visitAfter(n);for(V=m,c=0;c<l;++c)H=L[c],s.visit(d)}function A(){if(L){var m,c=L.length,l;for(r=new Array(c),m=0;m<c;++m)l=L[m],r[l.index]=+e(l,m,L)}}function n(m){var c=0,l,s,u=0,h,f,Z;if(m.length){for(h=f=Z=0;Z<4;++Z)(l=m[Z])&&(s=Math.abs(l.value))&&(c+=l.value,u+=s,h+=s*l.x,f+=s*l.y);m.x=h/u,m.y=f/u}else{l=m,l.x=l.data.x,l.y=l.data.y;do c+=r[l.data.index];while(l=l.next)}m.value=c}function d(m,c,l,s){if(!m.value)return!0;var u=m.x-H.x,h=m.y-H.y,f=s-c,Z=u*u+h*h;if(f*f/i<Z)return Z<t&&(u===0&&(u=h1(C),Z+=u*u),h===0&&(h=h1(C),Z+=h*h),Z<M&&(Z=Math.sqrt(M*Z)),H.vx+=u*m.value*V/Z,H.vy+=h*m.value*V/Z),!0;if(m.length||Z>=t)return;(m.data!==H||m.next)&&(u===0&&(u=h1(C),Z+=u*u),h===0&&(h=h1(C),Z+=h*h),Z<M&&(Z=Math.sqrt(M*Z)));do m.data!==H&&(f=r[m.data.index]*V/Z,H.vx+=u*f,H.vy+=h*f);while(m=m.next)}return o.initialize=function(m,c){L=m,C=c,A()},o.strength=function(m){return arguments.length?(e=typeof m=="function"?m:G(+m),A(),o):e},o.distanceMin=function(m){return arguments.length?(M=m*m,o):Math.sqrt(M)},o.distanceMax=function(m){return arguments.length?(t=m*m,o):Math.sqrt(t)},o.theta=function(m){return arguments.length?(i=m*m,o):Math.sqrt(i)},o}function d3(L){var H=G(.1),C,V,e;typeof L!="function"&&(L=G(L==null?0:+L));function r(t){for(var i=0,o=C.length,A;i<o;++i)A=C[i],A.vx+=(e[i]-A.x)*V[i]*t}function M(){if(C){var t,i=C.length;for(V=new Array(i),e=new Array(i),t=0;t<i;++t)V[t]=isNaN(e[t]=+L(C[t],t,C))?0:+H(C[t],t,C)}}return r.initialize=function(t){C=t,M()},r.strength=function(t){return arguments.length?(H=typeof t=="function"?t:G(+t),M(),r):H},r.x=function(t){return arguments.length?(L=typeof t=="function"?t:G(+t),M(),r):L},r}function m3(L){var H=G(.1),C,V,e;typeof L!="function"&&(L=G(L==null?0:+L));function r(t){for(var i=0,o=C.length,A;i<o;++i)A=C[i],A.vy+=(e[i]-A.y)*V[i]*t}function M(){if(C){var t,i=C.length;for(V=new Array(i),e=new Array(i),t=0;t<i;++t)V[t]=isNaN(e[t]=+L(C[t],t,C))?0:+H(C[t],t,C)}}return r.initialize=function(t){C=t,M()},r.strength=function(t){return arguments.length?(H=typeof t=="function"?t:G(+t),M(),r):H},r.y=function(t){return arguments.length?(L=typeof t=="function"?t:G(+t),M(),r):L},r}var h6,S6,a4,y6,k6,d4=x(()=>{H4();L4();i4();h6=1664525,S6=1013904223,a4=4294967296;y6=10,k6=Math.PI*(3-Math.sqrt(5))});var J1,w6,b6,m4,p4,s4,l4,T6,v4,Z5,p3,x4,s3,h5,l3=x(()=>{"use strict";d4();X1();J1=300,w6=60,b6=6,m4=.25,p4=Math.PI*(3-Math.sqrt(5)),s4=20,l4=120,T6=140,v4=.25,Z5=.01,p3=(L,H)=>[H*Math.cos(L*p4),H*Math.sin(L*p4)],x4=L=>1.4+1.15*Math.sqrt(L.weight),s3=L=>(x4(L)+b6)**2,h5=class{constructor(H){this.aspect=H;this.bodies=[];this.ties=[];this.groups=[];this.byId=new Map;this.crowded=!1;this.packing=f2().stop();this.simulation=f2().stop()}get moving(){return this.bodies.length>0&&(this.crowded?this.packing:this.simulation).alpha()>=Z5}step(){(this.crowded?this.packing:this.simulation).tick(),this.crowded&&!this.moving&&this.seat()}update(H,C){let V=H.length>J1+(this.byId.size&&!this.crowded?w6:0);V!==this.crowded&&([this.crowded,this.groups,this.byId]=[V,[],new Map]);let e=this.byId,r=this.regroup(H);for(;!V&&this.packing.alpha()>=Z5;)this.packing.tick();let M=new Map,t=0;this.bodies=[...H].sort((i,o)=>Number(Y(o))-Number(Y(i))||o.weight-i.weight).map(i=>{let o=r.get(E1(i)),A=M.get(o)??0;M.set(o,A+1);let n=e.get(i.id);n?.group!==o&&t++;let[d,m]=A?p3(A+1,s4*Math.sqrt(A+1)):[0,0],{x:c,y:l}=n??{x:o.x+d,y:o.y+m},s=n?.group===o?n.seat:void 0;return{star:i,group:o,x:c,y:l,seat:s,radius:x4(i)}}),this.byId=new Map(this.bodies.map(i=>[i.star.id,i])),this.ties=C.flatMap(([i,o])=>{let[A,n]=[this.byId.get(i),this.byId.get(o)];return A&&n?[{source:A,target:n}]:[]}),V?this.seat():this.restart(e.size?Math.max(this.simulation.alpha(),t?v4:0):1)}seat(){let H=new Map(this.groups.map(V=>[V,V.taken]));for(let{group:V,star:e,seat:r}of this.bodies)r&&H.set(V,(H.get(V)??0)-s3(e));let C=new Set(this.groups.filter(V=>(H.get(V)??0)>m4*V.taken));for(let V of C)V.seats=V.taken=0;for(let V of this.bodies){let{group:e,star:r}=V;(!V.seat||C.has(e))&&(e.taken+=s3(r),V.seat=p3(e.seats,e.seats++&&Math.sqrt(e.taken))),[V.x,V.y]=[e.x+V.seat[0],e.y+V.seat[1]]}}regroup(H){let C=new Map(this.groups.map(A=>[A.id,A])),[V,e]=[new Map,new Map];for(let A of H){let n=E1(A);V.set(n,(V.get(n)??0)+1),e.set(n,(e.get(n)??0)+(this.crowded?s3(A)/(1-m4):s4**2))}let r=Math.sqrt([...e.values()].reduce((A,n)=>A+n,0)/H.length),M=[...V].some(([A,n])=>n>(C.get(A)?.size??0)),t=C.size?l4/4:l4,i=Math.sqrt(this.aspect),o=r*Math.sqrt(H.length/V.size)*1.4;return this.groups=[...V].sort(([A,n],[d,m])=>m-n||A.localeCompare(d)).map(([A,n],d)=>{let[m,c]=p3(d,o*Math.sqrt(d)),l=C.get(A)??{id:A,x:m*i,y:c/i,seats:0,taken:0};return Object.assign(l,{size:n,radius:Math.sqrt((e.get(A)??0)+r**2)+r})}),M&&(this.packing=f2(this.groups).stop().alpha(C.size?v4:1).alphaDecay(1-Z5**(1/t)).force("apart",n3(A=>A.radius)).force("x",d3().strength(.05/this.aspect**1.5)).force("y",m3().strength(.05*this.aspect))),new Map(this.groups.map(A=>[A.id,A]))}restart(H){let C=e=>Y(e.star)?.6:.09,V=this.ties.filter(e=>e.source.group===e.target.group);this.simulation=f2(this.bodies).stop().alpha(H).alphaDecay(1-Z5**(1/T6)).force("x",d3(e=>e.group.x).strength(C)).force("y",m3(e=>e.group.y).strength(C)).force("ties",A4(V).distance(e=>e.source.radius+e.target.radius+26).strength(.5)).force("apart",n3(e=>e.radius+5)).force("repel",n4().strength(-62).distanceMax(100))}}});function v3(L,H,C,V,e){let r=V.map(i=>({dot:i,rank:_6(i,C)})).filter(({rank:i})=>i<_.none).sort((i,o)=>i.rank-o.rank),M=V.filter(i=>!i.dim),t=[];for(let{dot:i,rank:o}of r.slice(0,B6)){if(o>_.lit&&t.length>e.width*e.height/F6+4)break;let{body:A}=i,n=I6(A.star.name);L.font=`${Y(A.star)||o===_.asked?`500 ${e.width<D6?12:13}px`:"11.5px"} ${H}`;let d=L.measureText(n).width,m=f=>Math.min(e.width-d/2-6,Math.max(d/2+6,f)),c=N6(i,d,o===_.hub?V:[],o<=_.reason&&C.trail.length>1).map(([f,Z])=>[Z===i.y?f:m(f),Z]).filter(([f,Z])=>f===m(f)&&Math.min(Z,e.height-Z)>10).filter(([f,Z])=>!t.some(T=>c4(T.x-f,(T.width+d)/2+8,T.y-Z,P6))),l=f=>c.find(([Z,T])=>!M.some(B=>c4(B.x-Z,d/2+B.radius,B.y-T,6+B.radius)&&f(B))),s=()=>l(f=>f.body.group!==A.group)??c[0],[u,h]=l(()=>!0)??(o<=_.hub?s():void 0)??[];u&&h&&t.push({body:A,text:n,font:L.font,x:u,y:h,width:d,strong:o<=_.lit||o>_.hub&&V.length<=E6})}return t}function _6({body:L,radius:H,dim:C},V){return L===V.pointed||L===V.trail[0]?_.asked:V.trail.includes(L)?_.reason:V.lit?C?_.none:_.lit:V.labels?Y(L.star)?_.hub:L.group.size===1?_.lone:H>=R6?_.other:_.none:_.none}function N6({x:L,y:H,radius:C,body:V},e,r,M){let t=r.filter(m=>m.body.group===V.group),o=[...(t.length?[Math.max(...t.map(m=>m.y+m.radius))+12,Math.min(...t.map(m=>m.y-m.radius))-12]:[]).filter(m=>Math.abs(m-H)<$6),H+C+12,H-C-12],A=C+10+e/2,n=[L+A,L-A].map(m=>[m,H]),d=o.map(m=>[L,m]);return M?[...n,...d]:[...d,...n]}function I6(L){let H=[...L];return H.length>u4?`${H.slice(0,u4-1).join("")}…`:L}var u4,P6,B6,R6,F6,$6,E6,D6,_,c4,Z4=x(()=>{"use strict";X1();u4=26,P6=16,B6=80,R6=4.6,F6=13e3,$6=110,E6=25,D6=420,_={asked:0,reason:1,lit:2,hub:3,lone:4,other:5,none:6};c4=(L,H,C,V)=>Math.abs(L)<H&&Math.abs(C)<V});function O2(L,H,C){let[V,e]=[Math.ceil(H.width*C),Math.ceil(H.height*C)];(L.width!==V||L.height!==e)&&Object.assign(L,{width:V,height:e});let r=L.getContext("2d");return r.resetTransform(),r.clearRect(0,0,V,e),r.scale(V/H.width,e/H.height),r}function x3(L,H,C,V){L.beginPath(),L.arc(H,C,V,0,g2),L.fill()}function S5(L,H,C,V,e){L.lineWidth=e,L.beginPath(),L.arc(H,C,V,0,g2),L.stroke()}function h4(L,H,C,V){L.moveTo(H,C-V),L.quadraticCurveTo(H,C,H+V,C),L.quadraticCurveTo(H,C,H,C+V),L.quadraticCurveTo(H,C,H-V,C),L.quadraticCurveTo(H,C,H,C-V)}function S4(L,H,C,V,e){let r=Math.atan2(C[1]-V[1],C[0]-V[0]),M=([i,o],A,n=0)=>[i+A*Math.cos(r+n),o+A*Math.sin(r+n)],t=M(V,e);L.lineWidth=1.5,L.beginPath(),L.moveTo(...H),L.quadraticCurveTo(...C,...t),L.moveTo(...M(t,6,.5)),L.lineTo(...t),L.lineTo(...M(t,6,-.5)),L.stroke()}var g2,u3,f4=x(()=>{"use strict";g2=2*Math.PI;u3=([L,H],[C,V])=>[(L+C)/2+(V-H)/6,(H+V)/2-(C-L)/6]});function*c3(L,H,C){for(let[V,e]of L.entries())H&&V%G6===0&&(yield),C(e)}var y2,W6,g4,U6,z6,G6,O4,k2,y4,f5,k4=x(()=>{"use strict";Z4();l3();f4();X1();y2=64,W6=1/3,g4=.2,U6=.4,z6=40,G6=350,O4=()=>Math.min(devicePixelRatio,2),k2=(L,H)=>Math.max(1.2,L.radius*(H>1?Math.sqrt(H):H**.85)),y4=(L,H)=>({x:C,y:V})=>[(C-L.x)*L.zoom+H.width/2,(V-L.y)*L.zoom+H.height/2];f5=class{constructor(H,C,V){this.shown=H;this.spare=C;this.top=V;this.colours=new Map;this.glows=new Map;this.dark=!1;this.font=""}restyle(H){this.dark=H,this.font="",this.colours.clear(),this.glows.clear()}slide(H,C){if(!this.painted)return"badly";let V=this.painted.scene.camera,e=H.zoom/V.zoom,[r,M]=[(V.x-H.x)*H.zoom,(V.y-H.y)*H.zoom],t=Math.max(Math.abs(r)/C.width,Math.abs(M)/C.height,Math.abs(Math.log(e))),i=t?`translate(${r}px, ${M}px) scale(${e})`:"";for(let o of[...this.shown,this.top])o.style.transform=i;return t?t<=U6&&this.painted.dots.length>J1?"roughly":"badly":"exactly"}*paint(H,C){let{camera:V,lit:e}=H,r=y4(V,C),M=[];for(let d of H.layout.bodies){let[m,c]=r(d);Math.min(m,c,C.width-m,C.height-c)<-z6||M.push({body:d,x:m,y:c,radius:k2(d,V.zoom),dim:!!e&&!e.has(d.star.id)})}let t=M.length>J1&&!H.layout.moving,[i,o]=t?this.spare:this.shown;yield*this.light(O2(i,C,W6),H,M,r,t);let A=O2(o,C,O4());yield*this.lines(A,H,r,t),yield*c3(M,t,d=>this.star(A,d,this.colour(H.palette.of(d.body.star)))),t&&(yield),this.font||=getComputedStyle(this.top).fontFamily;let n=v3(A,this.font,H,M,C);if(t){yield,[this.shown,this.spare]=[this.spare,this.shown];for(let d of[...this.shown,...this.spare])d.classList.toggle("spare")}this.painted={scene:H,dots:M,size:C,labels:n}}annotate(H){if(!this.painted)return;let{scene:C,dots:V,size:e,labels:r}=this.painted,M=O2(this.top,e,O4());M.globalAlpha=1;for(let t of new Set([C.trail[0],H]))t&&(M.strokeStyle=this.colour(t===C.trail[0]?"text":"muted"),S5(M,...y4(C.camera,e)(t),k2(t,C.camera.zoom)+5,1.5));this.names(M,C.palette,H?v3(M,this.font,{...C,pointed:H},V,e):r)}*light(H,C,V,e,r){let M=(o,A,n,d,m)=>{H.globalAlpha=m,H.drawImage(this.glow(o),A-d,n-d,2*d,2*d)};for(let o of C.layout.groups){let A=o.radius*C.camera.zoom*1.7;M(C.palette.ofGroup(o.id),...e(o),A,C.lit?.07:this.dark?.24:.2)}let t=(this.dark?.95:.65)*(V.length>J1?.6:1),i=V.filter(o=>!o.dim);yield*c3(i,r,({body:o,x:A,y:n,radius:d})=>{let m=o.star.heat**2.5;m>.05&&M(C.palette.of(o.star),A,n,d*(2+2.8*m)+3,m*t)})}*lines(H,C,V,e){let r=C.trail[0],M=C.layout.bodies.length>J1;H.lineWidth=e?1/H.getTransform().a:1,yield*c3(C.layout.ties,e,({source:t,target:i})=>{let o=t===r||i===r,A=t.group===i.group;e&&!A&&!o||(H.globalAlpha=o?.85:(C.lit?g4:1)*(A&&!M?.45:.22),H.strokeStyle=this.colour(C.palette.of(t.star)),H.beginPath(),H.moveTo(...V(t)),A?H.lineTo(...V(i)):H.quadraticCurveTo(...u3(V(t),V(i)),...V(i)),H.stroke())}),H.globalAlpha=.9,H.strokeStyle=this.colour("text"),C.trail.slice(1).forEach((t,i)=>{let o=C.trail[i],[A,n]=[V(o),V(t)],d=o.group===t.group?A:u3(A,n);S4(H,A,d,n,k2(t,C.camera.zoom)+3)})}star(H,{body:{star:C},x:V,y:e,radius:r,dim:M},t){H.globalAlpha=M?g4:C.faded?.45:1,H.fillStyle=H.strokeStyle=t,H.beginPath(),C.kind==="scar"?h4(H,V,e,r*1.7):C.archived?(H.fillStyle=this.colour("surface"),H.arc(V,e,r,0,g2)):C.kind==="taught"?H.rect(V-r*.85,e-r*.85,r*1.7,r*1.7):H.arc(V,e,r,0,g2),H.fill(),C.archived&&S5(H,V,e,r,1.3),!(r<2)&&(this.dark&&!M&&C.heat>.5&&!C.pinned&&!["scar","taught"].includes(C.kind)&&(H.globalAlpha=C.heat**3*.75,H.fillStyle="white",x3(H,V,e,r*.62),H.globalAlpha=1),C.private&&(H.setLineDash([1.5,2.5]),S5(H,V,e,r+2.5,1),H.setLineDash([])),C.pinned&&(H.fillStyle=this.colour("surface"),x3(H,V,e,r*.35)))}names(H,C,V){H.textAlign="center",H.textBaseline="middle",H.lineJoin="round",H.lineWidth=3,H.strokeStyle=this.colour("surface");for(let{text:e,font:r,x:M,y:t,body:i,strong:o}of V){H.font=r,H.globalAlpha=.7,H.strokeText(e,M,t);let A=Y(i.star)&&!o;H.globalAlpha=A||o?1:.78,H.fillStyle=this.colour(A?C.of(i.star):"text"),H.fillText(e,M,t),A&&(H.globalAlpha=.4,H.fillStyle=this.colour("text"),H.fillText(e,M,t))}}colour(H){let C=this.colours.get(H)??getComputedStyle(this.top).getPropertyValue(`--${H}`);return this.colours.set(H,C),C}glow(H){let C=this.glows.get(H);if(C)return C;let V=document.createElement("canvas"),e=O2(V,{width:y2,height:y2},1),r=y2/2,M=e.createRadialGradient(r,r,0,r,r,r);for(let t=0;t<=8;t++)M.addColorStop(t/8,`rgb(0 0 0 / ${(1-(t/8)**2)**4})`);for(let t of[M,this.colour(H)])e.fillStyle=t,e.fillRect(0,0,y2,y2),e.globalCompositeOperation="source-in";return this.glows.set(H,V),V}}});var g5,q6,j6,K6,X6,Y6,i1,w4=x(()=>{"use strict";R();b();P();X();F();K7();Y7();l3();k4();p5();g5=1.6,q6=110,j6=6,K6=150,X6=64,Y6={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},i1=class extends k{constructor(){super(...arguments);this.labels=!0;this.size={width:0,height:0};this.frame=0;this.drawnAt=0;this.outdated=!0;this.calm=matchMedia("(prefers-reduced-motion: reduce)");this.resizes=new ResizeObserver(()=>this.resize());this.repaint=()=>{this.outdated=!0,this.redraw()}}connectedCallback(){super.connectedCallback(),this.resizes.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizes.disconnect()}focus(){this.renderRoot.querySelector(".glass")?.focus({preventScroll:!0})}render(){return a`<div
        class="glass ${this.pointed?"pointing":""} ${this.wish?"held":""}"
        role="application"
        tabindex="0"
        aria-label=${this.t("memory.sky")}
        @keydown=${this.onKey}
        @blur=${()=>this.point()}
      >
        <canvas></canvas><canvas></canvas><canvas class="spare"></canvas><canvas class="spare"></canvas>
        <canvas></canvas>
      </div>
      <span class="unseen" aria-live="polite">${this.pointed?.name}</span>
      <div class="zoom" data-repeats>
        ${this.wish&&I(N3,this.t("memory.fit"),()=>this.fit())}
        ${I(_2,this.t("memory.zoom_out"),()=>this.zoom(1/g5))}
        ${I(V0,this.t("memory.zoom_in"),()=>this.zoom(g5))}
      </div>`}firstUpdated(){let C=[...this.renderRoot.querySelectorAll("canvas")],V=()=>C.splice(0,2);this.painter=new f5(V(),V(),C[0]),X7(this.renderRoot.querySelector(".glass"),{pan:(e,r)=>{let{x:M,y:t,zoom:i}=this.camera??this.goal();this.camera=this.wish={x:M-e/i,y:t-r/i,zoom:i}},zoom:(e,r,M)=>{this.zoom(e,r,M),this.camera=this.wish},tap:(e,r,M)=>this.choose(this.under(e,r,M?20:8)?.star),hover:e=>this.point(e&&this.under(...e,8))})}willUpdate(C){super.willUpdate(C),C.has("attention")&&(this.wish=void 0)}updated(C){C.has("hass")&&this.painter?.restyle(this.hasAttribute("dark")),C.has("chart")&&this.layout?.update(this.chart.stars,this.chart.links),this.outdated||=[...C.keys()].some(V=>V!=="wish"&&V!=="pointed"),this.redraw()}resize(){if(this.size={width:this.clientWidth,height:this.clientHeight},!this.size.width||!this.size.height)return;let C=Math.min(2.2,Math.max(.7,this.size.width/this.size.height));(!this.layout||!this.attention.lit&&Math.abs(Math.log(C/this.layout.aspect))>.45)&&(this.layout=new h5(C),this.layout.update(this.chart.stars,this.chart.links),this.camera=this.wish=void 0),this.repaint()}redraw(){this.frame||=requestAnimationFrame(C=>{this.frame=0,this.layout&&this.size.width&&this.size.height&&this.draw(this.layout,C)})}draw(C,V){let e=this.calm.matches,r=e||C.crowded,M=performance.now()+(r?j6:0);for(this.outdated||=C.moving;C.moving&&(C.step(),!(performance.now()>=M)););let t=this.goal();if(!(r&&C.moving)){let o=e?1:1-Math.exp(-Math.min(V-this.drawnAt,50)/q6);this.camera=q7(this.camera??t,t,o),this.painter&&this.show(this.painter,C,this.camera)}this.drawnAt=V;let i=C.moving||this.camera!==t||this.outdated||!!this.painting;this.toggleAttribute("moving",i),i&&this.redraw()}show(C,V,e){if(!this.painting&&(this.outdated||C.slide(e,this.size)==="badly")){let{palette:M,labels:t,attention:i}=this,o=this.bodies(i.trail);this.painting=C.paint({layout:V,palette:M,camera:e,labels:t,trail:o,lit:i.lit},this.size),this.outdated=!1}let r=this.painting?.next().done;r&&(this.painting=void 0),(r||this.annotated!==this.pointed)&&C.annotate(V.byId.get(this.pointed?.id??"")),this.annotated=this.pointed,clearTimeout(this.resting),C.slide(e,this.size)!=="exactly"&&(this.resting=setTimeout(this.repaint,K6))}goal(){if(this.wish)return this.wish;let C=this.bodies(this.attention.lit??[]);return C.length?r3(C,this.size,X6):this.whole()}whole(){return r3(this.layout?.bodies??[],this.size)}bodies(C){return[...C].flatMap(V=>this.layout?.byId.get(V)??[])}under(C,V,e){let{x:r,y:M,zoom:t}=this.camera??this.goal(),i=o=>Math.hypot((o.x-r)*t-C,(o.y-M)*t-V)-k2(o,t);return M3(this.layout?.bodies??[],i,e)}zoom(C,V=0,e=0){let r=this.wish??this.camera??this.goal();this.wish=Q7(r,Math.min(4,Math.max(this.whole().zoom*.7,r.zoom*C)),V,e)}fit(){this.wish=void 0,this.focus()}point(C){this.pointed=C?.star}choose(C){this.dispatchEvent(new CustomEvent("choose",{detail:C?.id??null}))}onKey(C){if(C.ctrlKey||C.metaKey||C.altKey)return;let V=Y6[C.key];if(V)this.walk(V);else if(C.key==="Enter"||C.key===" ")this.choose(this.pointed);else if(C.key==="+"||C.key==="=")this.zoom(g5);else if(C.key==="-")this.zoom(1/g5);else if(C.key==="0")this.fit();else return;C.preventDefault()}walk(C){let V=this.layout?.bodies??[],[e]=this.bodies([this.pointed?.id??"",...this.attention.trail]),r=e?j7(V,e,C)??e:V[0];if(!r)return;this.point(r);let{x:M,y:t,zoom:i}=this.goal(),o=(A,n)=>Math.abs(A)*i>n/2-16;(o(r.x-M,this.size.width)||o(r.y-t,this.size.height))&&(this.wish={x:r.x,y:r.y,zoom:i})}};i1.styles=[k.styles,D7],v([O({attribute:!1})],i1.prototype,"chart",2),v([O({attribute:!1})],i1.prototype,"palette",2),v([O({attribute:!1})],i1.prototype,"attention",2),v([O({attribute:!1})],i1.prototype,"labels",2),v([S()],i1.prototype,"pointed",2),v([S()],i1.prototype,"wish",2);customElements.define("tomte-memory-sky",i1)});var b2,T4,J6,C8,b4,w2,P4=x(()=>{"use strict";R();b();P();r1();F();K1();$7();W7();G7();L3();w4();p5();b2={min:10,max:2e3,usual:500},T4={min:200,max:1200},J6=250,C8=200,b4=(L,{min:H,max:C})=>Math.round(Math.min(C,Math.max(H,L))),w2=class extends w{constructor(){super(...arguments);this.topic="memory";this.icon=R5;this.query="";this.chosen=null;this.palette=new s5;this.chart={stars:[],links:[]};this.attention={trail:[]};this.follow=async C=>{await this.choose(C),await this.refocus()};this.change=async(C,V)=>{let e=this.data?.detail?.star.id,r=await this.act(async()=>{this.chosen=(await this.ask(`memory/${C}`,{memory_id:e,...V})).id??null});return r&&!this.chosen&&await this.refocus(),r}}getCardSize(){return 11}async load(){let[C,V]=[this.data,this.query.trim()],e=b4(Number(this.config.limit)||b2.usual,b2),[r,M]=await Promise.all([this.ask("memory/view",{limit:e,known:C?.view.version??void 0}),this.chosen?this.read(this.chosen):void 0]),t="stars"in r?r:C.view;if(!V)return{view:t,query:V,detail:M};if(t===C?.view&&V===C.query)return{...C,detail:M};let{stars:i,exact:o}=await this.ask("memory/search",{query:V}),A=F7(t,V,o?i:[]);return{view:t,query:V,detail:M,found:A.length?A:i,exact:A.length>0}}read(C){return this.ask("memory/read",{memory_id:C}).catch(V=>{if(V.code!=="not_found")throw V;this.chosen===C&&(this.chosen=null)})}willUpdate(C){if(super.willUpdate(C),!C.has("data")||!this.data)return;let{view:V,found:e,detail:r}=this.data,M=C.get("data"),[t,i]=[B7(V,e??[],r),R7(V,e,r)],o=({stars:n})=>JSON.stringify(n.slice(V.stars.length)),A=({lit:n,trail:d})=>JSON.stringify([n&&[...n].sort(),d]);(V!==M?.view||o(t)!==o(this.chart))&&(this.chart=t),A(i)!==A(this.attention)&&(this.attention=i),this.palette.meet(V.stars)}actions({view:C}){let V=C.stars.length;return V?a`<small>${this.t(C.more?"memory.count_of_more":"memory.count",{count:V})}</small>`:p}content(C){let V=Number(this.config.height)?`--height: ${b4(Number(this.config.height),T4)}px`:"";return a`<label class="search">
        ${y(X3)}
        <input
          type="search"
          maxlength=${C8}
          placeholder=${this.t("memory.search")}
          aria-label=${this.t("memory.search")}
          .value=${this.query}
          @input=${this.onInput}
        />
      </label>
      ${this.chart.stars.length||C.found?this.stage(C,V):this.empty(C.view)}`}empty({graph:C}){let V=C?"empty":"away";return V1(C?R5:E3,this.t(`memory.${V}.title`),this.t(`memory.${V}.hint`))}stage(C,V){let r=["scar","archived","faded","private","pinned","taught"].filter(M=>this.chart.stars.some(t=>M==="scar"||M==="taught"?t.kind===M:t[M]));return a`<div class="stage" style=${V}>
        <tomte-memory-sky
          .hass=${this.hass}
          .chart=${this.chart}
          .attention=${this.attention}
          .palette=${this.palette}
          .labels=${this.config.labels!==!1}
          @choose=${M=>this.choose(M.detail)}
          @keydown=${M=>M.key==="Escape"&&this.choose(null)}
        ></tomte-memory-sky>
        ${this.aside(C)}
      </div>
      <ul class="legend">
        <li class="key">${this.t(C.view.graph?"memory.key":"memory.away.hint")}</li>
        ${r.map(M=>a`<li><i class="mark ${M}"></i>${this.t(`memory.marks.${M}`)}</li>`)}
      </ul>`}aside({found:C,exact:V,detail:e}){if(e)return a`<aside>
        <tomte-memory-detail
          .hass=${this.hass}
          .detail=${e}
          .palette=${this.palette}
          .busy=${this.busy}
          .change=${this.change}
          .choose=${this.follow}
        ></tomte-memory-detail>
      </aside>`;if(!C)return p;let r=V?"found":C.length?"close":"none",M=t=>t.text===t.name?"":t.text;return a`<aside class="found">
      <p class="muted" role="status">${this.t(`memory.${r}`,{count:C.length})}</p>
      <ul>
        ${C.map(t=>a`<li>${m5(t,this.palette,M(t),()=>this.follow(t.id))}</li>`)}
      </ul>
    </aside>`}onInput(C){this.query=C.target.value,this.chosen=null,clearTimeout(this.typing),this.typing=setTimeout(()=>this.reload(),J6)}async choose(C){C!==this.chosen&&(this.chosen=C,await this.reload())}async refocus(){let C=e=>this.renderRoot.querySelector(e);await this.updateComplete;let V=C("tomte-memory-detail");await V?.updateComplete,C("aside")?.scrollTo(0,0),(V??C("aside button")??C("tomte-memory-sky"))?.focus()}};w2.styles=[w.styles,N7],v([S()],w2.prototype,"query",2);M1("memory",w2,[{name:"limit",selector:{number:{min:b2.min,max:b2.max,step:10}},default:b2.usual},{name:"height",selector:{number:{...T4,step:20,mode:"box",unit_of_measurement:"px"}}},{name:"labels",selector:{boolean:{}},default:!0}])});function O5(L="content"){let{path:H,bell:C}=B4[L]??B4.content,V=Y2`<circle cx="38" cy="65" r="3.4"/><circle cx="62" cy="65" r="3.4"/>`;return a`<svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
    <path fill="#3d5a6c" d="M29 61C20 74 17 88 17 100h66c0-12-3-26-12-39z"></path>
    <path fill="#fffaf1" d="M30 58c-1 16 8 27 20 35 12-8 21-19 20-35z"></path>
    <g fill="#f5b9b0">${L==="cheerful"?V:p}</g>
    <ellipse fill="#f0a886" cx="50" cy="63" rx="6.8" ry="5.8"></ellipse>
    <path fill="#d2382f" stroke="#d2382f" stroke-width="2.5" stroke-linejoin="round" d="${H}Q50 52 ${L==="hurt"?75:25} 62z"></path>
    <circle fill="#f0b74b" cx=${C[0]} cy=${C[1]} r="4"></circle>
  </svg>`}var B4,y5,Z3=x(()=>{"use strict";b();B4={content:{path:"M25 62C33 42 42 17 58 14c6-1 11 4 14 8-7-2-11 2-10 9 2 11 8 21 13 31",bell:[73,24]},cheerful:{path:"M25 62C33 44 41 24 53 15c4-3 8-4 12-4-5 5-6 11-4 19 3 12 9 22 14 32",bell:[67,11]},tired:{path:"M25 62C32 44 38 22 55 20c13-1 22 11 25 25-5-7-10-11-15-10 2 9 6 18 10 27",bell:[80,47]},hurt:{path:"M75 62C68 44 62 22 45 20c-13-1-22 11-25 25 5-7 10-11 15-10-2 9-6 18-10 27",bell:[20,47]}};y5=g`
  .portrait {
    display: block; border-radius: 50%;
    background: linear-gradient(#fdeccb, #f8d3a6);
  }
  :host([dark]) .portrait { background: linear-gradient(#2c2f52, #574a63); }
`});var h3,R4=x(()=>{"use strict";h3=["concern","desire","thought","contact","social_debt"]});var H8,V8,m1,F4=x(()=>{"use strict";R();b();P();l2();X();F();Z3();R4();H8={calm:3,roused:1.4},V8=.8,m1=class extends k{constructor(){super(...arguments);this.dreaming=null;this.pressures=!0}render(){let{mood:C,energy:V,alarms:e}=this.pulse;if(e.length)return a`${this.alarm(e)}${this.pressures?this.jars():p}`;let r=H8[this.isRoused()?"roused":"calm"];return a`<div class="self">
        <div class="heart" style=${q({"--beat":`${r}s`})}>
          ${O5(this.dreaming===null?C:"tired")}
        </div>
        <div class="grow">
          <p class="mood">${this.t(`pulse.moods.${C}`)}</p>
          <p class="muted">${this.doing()}</p>
          <p class="energy muted">
            ${y(K3)} ${this.t("pulse.energy",{level:this.format.percent(V)})}
            <span class="bar"><i style=${q({width:`${100*V}%`})}></i></span>
          </p>
        </div>
      </div>
      ${this.pressures?this.jars():p}`}alarm(C){return a`<div class="alarm well" role="alert">
      ${y(B2)}
      <div class="grow">
        <p class="mood">${this.t("pulse.alarm")}</p>
        ${C.map(V=>a`<p>${V}</p>`)}
      </div>
    </div>`}isRoused(){let{pressures:C,thresholds:V}=this.pulse;return h3.some(e=>e!=="contact"&&C[e]>=V8*(V[e]??2))}doing(){let{quiet:C,proactive:V,breaker:e,hushed_until:r}=this.pulse;return this.dreaming!==null?this.t("pulse.doing.dreaming"):r?this.t("pulse.doing.hushed",{time:this.format.soon(r)}):this.t(`pulse.doing.${C?"quiet":V?e??"watching":"reserved"}`)}jars(){return a`<div>
      <div class="jars">${h3.map(C=>this.jar(C))}</div>
      <small class="caption" aria-live="polite">${this.t(`pulse.about.${this.explained??"all"}`)}</small>
    </div>`}jar(C){let V=this.pulse.pressures[C],e=this.pulse.thresholds[C],r=this.t(`pulse.pressures.${C}`),M=this.format.percent(V),t=e?this.t("pulse.toward",{name:r,level:M,threshold:this.format.percent(e)}):`${r}: ${M}`,i=()=>{this.explained=this.explained===C?void 0:C};return a`<button class=${C} aria-label=${t} aria-pressed=${this.explained===C} @click=${i}>
      <span class="jar">
        <span class="glass"><i style=${q({height:`${100*V}%`})}></i></span>
        ${e?a`<span class="line" style=${q({bottom:`${100*e}%`})}></span>`:p}
      </span>
      <b>${M}</b><span class="muted">${r}</span>
    </button>`}};m1.styles=[k.styles,y5,g`
      :host { display: grid; gap: 20px; }
      .self { display: flex; align-items: center; gap: 20px; padding: 8px 0 0 6px; }
      .heart { position: relative; flex: none; width: 96px; }
      .heart::before {
        content: ""; position: absolute; inset: 0; border-radius: 50%; background: var(--ember); opacity: 0;
        animation: beat var(--beat) ease-out infinite;
      }
      .portrait { position: relative; }
      @keyframes beat {
        0%, 24% { scale: 1; opacity: 0.4; }
        23% { scale: 1.1; opacity: 0.15; }
        80%, 100% { scale: 1.24; opacity: 0; }
      }
      .alarm {
        display: flex; align-items: center; gap: 20px; min-height: 104px;
        background: color-mix(in srgb, var(--error-color) 18%, transparent);
      }
      .alarm .icon { width: 56px; height: 56px; color: var(--error-color); }
      .mood { font-size: 1.7em; line-height: 1.25; }
      .energy { display: flex; align-items: center; gap: 6px; margin: 8px 0 0 -3px; font-size: 0.88em; }
      .energy .icon { width: 16px; height: 16px; color: var(--amber); }
      .bar { flex: 1; max-width: 140px; height: 6px; margin-left: 2px; border-radius: 3px; background: var(--well); }
      .bar i { display: block; height: 100%; border-radius: inherit; background: var(--amber); transition: width 1s; }
      .jars { display: grid; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; }
      .jars button {
        display: grid; justify-items: center; gap: 0; padding: 6px 0; border-radius: var(--radius);
        color: var(--text); font-size: 0.86em; font-weight: 400;
      }
      .jars button:is(:hover, [aria-pressed="true"]) { background: var(--well); }
      .jars b { margin-top: 6px; font-size: 1.1em; font-weight: 500; font-variant-numeric: tabular-nums; }
      .jar { position: relative; width: min(40px, 11cqw); height: 88px; }
      .glass {
        position: absolute; inset: 0; overflow: hidden; border-radius: 12px;
        background: color-mix(in srgb, var(--hue) 14%, transparent);
      }
      .glass i { position: absolute; inset: auto 0 0; min-height: 3px; background: var(--hue); transition: height 1s; }
      .line { position: absolute; inset: auto -5px; border-top: 2px dotted color-mix(in srgb, var(--text) 75%, transparent); translate: 0 1px; }
      .concern { --hue: var(--ember); }
      .desire { --hue: var(--berry); }
      .thought { --hue: var(--dusk); }
      .contact { --hue: var(--lake); }
      .social_debt { --hue: var(--moss); }
      @container (max-width: 360px) {
        .jars button { font-size: 0.78em; }
      }
      @container (min-width: 700px) {
        .jar { width: 52px; height: 120px; }
      }
      .caption { margin-top: 6px; text-align: center; text-wrap: balance; }
    `],v([O({attribute:!1})],m1.prototype,"pulse",2),v([O({attribute:!1})],m1.prototype,"dreaming",2),v([O({attribute:!1})],m1.prototype,"pressures",2),v([S()],m1.prototype,"explained",2),m1=v([N("tomte-pulse-vitals")],m1)});var $4,E4,T2,D4=x(()=>{"use strict";R();b();P();q1();r1();F();K1();F1();F4();$4={mind:3,waiting:2,said:1},E4={concern:[R2,"ember"],desire:[D2,"berry"],new_device:[t0,"berry"],thought:[o0,"dusk"],commitment:[F2,"moss"]},T2=class extends w{constructor(){super(...arguments);this.topic="pulse";this.icon=W3;this.unfolded={}}load(){return this.ask("pulse/read",{language:this.hass.language})}content(C){return a`<div class="halves">
      <tomte-pulse-vitals
        .hass=${this.hass}
        .pulse=${C}
        .dreaming=${this.dreaming}
        .pressures=${this.config.pressures??!0}
      ></tomte-pulse-vitals>
      ${this.config.messages===!1?p:this.words(C)}
    </div>`}words({mind:C,waiting:V,said:e}){let r=t=>a`<li class="row waiting">
        <span class="badge">${y(N2)}</span>
        <div class="grow">
          <p>${t.text}</p>
          ${this.details(t,this.why("held",t.reason,t.due),this.forWhom(t))}
        </div>
      </li>`,M=t=>a`<li class="said">
        <p>${t.text}</p>
        ${this.details(t,this.format.relative(t.time),this.forWhom(t),this.why("spoke",t.reason))}
      </li>`;return a`<div class="words">
      ${this.section("mind",C,t=>this.matter(t))}
      ${V.length?this.section("waiting",V,r):p} ${this.section("said",e,M)}
    </div>`}section(C,V,e){let r=this.unfolded[C]??!1,M=V.length-$4[C],i=a`<button aria-expanded=${r} @click=${()=>{this.unfolded={...this.unfolded,[C]:!r}}}>
      ${r?this.t("common.fewer"):this.t("common.more",{count:M})}
    </button>`,o=r?V:V.slice(0,$4[C]);return a`<section aria-label=${this.t(`pulse.${C}.title`)}>
      <h3>${this.t(`pulse.${C}.title`)} ${M>0?i:p}</h3>
      ${V.length?a`<ul>${L1(o,(A,n)=>A.id??n,e)}</ul>`:a`<p class="muted">${this.t(`pulse.${C}.empty`)}</p>`}
    </section>`}matter(C){let V=C.kind in E4?C.kind:"thought",[e,r]=E4[V],M=()=>this.act(()=>this.ask("pulse/close",{loop_id:C.id})),t=C.due?this.t(`pulse.due.${C.told?"again":V==="concern"?V:"commitment"}`,{time:this.format.soon(C.due)}):this.t(`pulse.kinds.${V}`);return a`<li class="row" style="--hue: var(--${r})">
      <span class="badge">${y(e)}</span>
      <div class="grow"><p>${C.text}</p>${this.details(C,t)}</div>
      ${C.id?I(R3,this.t("pulse.tick_off",{text:C.text}),M):p}
    </li>`}details(C,...V){let e=a` · <span>${y(v1)}${this.t("common.private")}</span>`;return a`<small>${V.filter(Boolean).join(" · ")}${C.private?e:p}</small>`}forWhom({people:C,private:V}){return C.length&&!V?this.t("pulse.for",{names:this.format.list(C)}):""}why(C,V,e){let r=`reasons.${C}.${V}`;return R1(r)?this.t(r,{time:e?this.format.soon(e):""}):""}};T2.styles=[w.styles,g`
      .halves, .words { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px; align-items: start; }
      .words { gap: 16px; }
      @container (min-width: 700px) {
        .halves:has(.words) { grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: 40px; }
      }
      h3 { display: flex; align-items: center; justify-content: space-between; min-height: 20px; }
      h3 button { margin: -10px -8px; padding: 0 8px; }
      ul { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; }
      li .badge { width: 32px; height: 32px; }
      li .badge .icon { width: 18px; height: 18px; }
      li .round { margin-right: -8px; }
      li p { white-space: pre-line; }
      li p::first-letter { text-transform: uppercase; }
      .waiting { --hue: var(--muted); }
      .said p {
        width: fit-content; margin-bottom: 4px; padding: 9px 14px; border-radius: 16px 16px 16px 4px;
        background: var(--speech);
      }
      small span { white-space: nowrap; }
      small .icon { width: 13px; height: 13px; margin-right: 2px; vertical-align: -2px; }
    `],v([S()],T2.prototype,"unfolded",2);M1("pulse",T2,[{name:"pressures",selector:{boolean:{}},default:!0},{name:"messages",selector:{boolean:{}},default:!0}])});function C2({days:L,from:H,until:C}){let V=C>H?C-H:C+24-H;return L.flatMap(e=>Array.from({length:V},(r,M)=>(24*e+H+M)%L8))}var J,L8,_4,P2=x(()=>{"use strict";R();J=1440,L8=168,_4={waking:d0,leaving:G3,returning:Q3,bedtime:r2,device:j3}});var S1,N4=x(()=>{"use strict";R();b();P();C3();X();F();P2();S1=class extends k{constructor(){super(...arguments);this.busy=!1}focus(){this.renderRoot.querySelector(".days button")?.focus()}render(){let C=C2(this.selection),V=(r,M,t)=>a`<button class=${t} ?disabled=${this.busy||!C.length} @click=${()=>this.fire("correct",M)}>
        ${this.t(`rhythm.hours.${r}`)}
      </button>`,e=()=>this.fire("choose",null);return a`<div class="well" @keydown=${r=>r.key==="Escape"&&e()}>
      <div class="row">
        <strong class="grow">${this.t("rhythm.hours.title")}</strong>
        ${I(a1,this.t("common.close"),e)}
      </div>
      <div class="fields">
        <div class="days" role="group" aria-label=${this.t("rhythm.hours.days")}>
          ${this.format.week().map(r=>this.day(r))}
        </div>
        <div class="times">${this.hour("from",0)} ${this.hour("until",1)}</div>
      </div>
      <div class="buttons">
        ${V("quiet",!0,"filled")} ${V("open",!1,"tonal")}
        ${C.some(r=>this.marks?.[r]!==void 0)?V("restore",null,""):p}
      </div>
    </div>`}day(C){let{days:V}=this.selection,e=V.includes(C),r=()=>this.change({days:e?V.filter(M=>M!==C):[...V,C]});return a`<button aria-pressed=${e} aria-label=${this.format.weekday(C,"long")} @click=${r}>
      ${this.format.weekday(C)}
    </button>`}hour(C,V){let e=M=>this.change({[C]:Number(M.target.value)}),r=Array.from({length:24},(M,t)=>V+t);return a`<label>
      <span class="muted">${this.t(`common.${C}`)}</span>
      <select @change=${e}>
        ${r.map(M=>a`<option value=${M} .selected=${x2(M===this.selection[C])}>${this.format.hour(M)}</option>`)}
      </select>
    </label>`}change(C){this.fire("choose",{...this.selection,...C})}fire(C,V){this.dispatchEvent(new CustomEvent(C,{detail:V}))}};S1.styles=[k.styles,g`
      .well { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; padding-top: 4px; }
      .row .round { margin-right: -8px; }
      .fields { display: flex; flex-wrap: wrap; gap: 12px 24px; margin-top: -8px; }
      .days { display: flex; flex: 1 1 280px; gap: 4px; max-width: 380px; }
      .days button { flex: 1; min-width: 0; padding: 0; background: var(--surface); color: var(--muted); font-size: 0.9em; }
      .days [aria-pressed="true"] { background: var(--link); color: var(--surface); }
      .times, .times label { display: flex; align-items: center; gap: 8px; }
      .buttons { justify-content: flex-start; }
    `],v([O({attribute:!1})],S1.prototype,"selection",2),v([O({attribute:!1})],S1.prototype,"marks",2),v([O({attribute:!1})],S1.prototype,"busy",2),S1=v([N("tomte-rhythm-hours")],S1)});var _1,I4=x(()=>{H1();d1();_1=K(class extends Q{constructor(L){if(super(L),L.type!==W.ATTRIBUTE||L.name!=="class"||L.strings?.length>2)throw Error("`classMap()` can only be used in the `class` attribute and must be the only part in the attribute.")}render(L){return" "+Object.keys(L).filter(H=>L[H]).join(" ")+" "}update(L,[H]){if(this.st===void 0){this.st=new Set,L.strings!==void 0&&(this.nt=new Set(L.strings.join(" ").split(/\s/).filter(V=>V!=="")));for(let V in H)H[V]&&!this.nt?.has(V)&&this.st.add(V);return this.render(H)}let C=L.element.classList;for(let V of this.st)V in H||(C.remove(V),this.st.delete(V));for(let V in H){let e=!!H[V];e===this.st.has(V)||this.nt?.has(V)||(e?(C.add(V),this.st.add(V)):(C.remove(V),this.st.delete(V)))}return D}})});var S3=x(()=>{I4()});function U4(L,H){let C=V=>Math.min(J,Math.max(0,V-L*J));return H.map(([V,e])=>[C(V),C(e)]).filter(([V,e])=>V<e)}var W4,e8,k5,f1,z4=x(()=>{"use strict";b();P();S3();l2();X();P2();W4=Array.from({length:24},(L,H)=>H),e8=3,k5=L=>`${100*L/J}%`;f1=class extends k{render(){let H=this.format.week(),C=Math.floor(this.week.now/J),V=new Set(this.selection?C2(this.selection):[]);return a`<div class="map" role="img" aria-label=${this.description()}>
        <div class="names">
          ${H.map(e=>a`<span class=${e===C?"today":""}>${this.format.weekday(e)}</span>`)}
        </div>
        <div
          class="days ${this.week.marks?"editable":""}"
          @pointerdown=${this.press}
          @pointermove=${this.drag}
          @pointerup=${this.release}
          @pointercancel=${this.release}
        >
          ${H.map(e=>this.day(e,V))}
        </div>
        <div class="axis">
          ${W4.filter(e=>e%e8===0).map(e=>a`<span>${this.format.hour(e)}</span>`)}
        </div>
      </div>
      ${this.legend()}`}day(H,C){let{activity:V,marks:e,now:r}=this.week,M=Math.max(...V)||1,t=W4.map(A=>24*H+A),i=r-H*J,o=A=>U4(H,this.week[A]).map(([n,d])=>a`<div
            class=${_1({band:!0,[A]:!0,"from-yesterday":!n,"into-tomorrow":d===J})}
            style=${q({left:k5(n),width:k5(d-n)})}
          ></div>`);return a`<div class="day">
      <div class="cells heat">
        ${t.map(A=>a`<i style=${q({"--heat":(V[A]??0)/M})}></i>`)}
      </div>
      ${o("unused")} ${o("quiet")}
      <div class="cells marks">
        ${t.map(A=>a`<i class=${_1({marked:e?.[A]!==void 0,chosen:C.has(A)})}></i>`)}
      </div>
      ${this.routinesOn(H)}
      ${i>=0&&i<J?a`<div class="now" style=${q({left:k5(i)})}></div>`:p}
    </div>`}routinesOn(H){return this.week.routines.flatMap(({id:C,kind:V,minute:e,weekdays:r,own:M})=>{let t=C===this.lit;if(e===null||!(t||M&&V!=="device"))return[];if(!r.includes((H+7-Math.floor(e/J))%7))return[];let i=_1({routine:!0,lit:t,dim:!t&&this.lit!==void 0});return a`<div class=${i} style=${q({left:k5(e%J)})}></div>`})}legend(){let{days:H,quiet:C,unused:V,routines:e,marks:r}=this.week,M={busy:H>0,quiet:C.length>0,unused:V.length>0,dot:e.length>0,marked:Object.keys(r??{}).length>0,now:!0};return a`<ul class="legend" aria-hidden="true">
      ${Object.entries(M).map(([t,i])=>i?a`<li><i class=${t}></i>${this.t(`rhythm.legend.${t}`)}</li>`:p)}
    </ul>`}description(){let{format:H}=this,C=H.week().map(V=>{let e=U4(V,this.week.quiet).map(([r,M])=>`${H.clock(r)}–${H.clock(M)}`);return`${H.weekday(V,"long")}: ${e.join(", ")||"–"}`});return`${this.t("rhythm.legend.quiet")}. ${C.join("; ")}`}cellAt({currentTarget:H,clientX:C,clientY:V}){let e=H.getBoundingClientRect(),r=(M,t)=>Math.min(t-1,Math.max(0,Math.floor(M*t)));return{row:r((V-e.top)/e.height,7),hour:r((C-e.left)/e.width,24)}}press(H){!this.week.marks||H.button!==0||(this.anchor=this.cellAt(H),H.currentTarget.setPointerCapture(H.pointerId))}drag(H){this.anchor&&(H.pointerType==="mouse"||this.cellAt(H).hour!==this.anchor.hour)&&this.choose(H)}release(H){H.type==="pointerup"&&this.choose(H),this.anchor=void 0}choose(H){if(!this.anchor)return;let[C,V]=[this.anchor,this.cellAt(H)],e={days:this.format.week().slice(Math.min(C.row,V.row),Math.max(C.row,V.row)+1),from:Math.min(C.hour,V.hour),until:Math.max(C.hour,V.hour)+1};this.dispatchEvent(new CustomEvent("choose",{detail:e}))}};f1.styles=[k.styles,g`
      :host { --row: 26px; --gap: 2px; --warmth: color-mix(in oklab, var(--amber) 40%, #ff9d2e); --night: color-mix(in srgb, var(--dusk) 58%, var(--surface)); }
      .map { direction: ltr; display: grid; grid-template-columns: auto minmax(0, 1fr); column-gap: 8px; user-select: none; }
      .names, .days { display: grid; grid-auto-rows: var(--row); row-gap: 4px; }
      .names { align-items: center; color: var(--muted); font-size: 0.86em; }
      .today { color: var(--text); font-weight: 600; }
      .days { touch-action: pan-y; }
      .editable { cursor: pointer; }
      .day { position: relative; }
      .cells { position: absolute; inset: 0; display: grid; grid-template-columns: repeat(24, 1fr); }
      .cells i { margin: 0 calc(var(--gap) / 2); border-radius: 4px; }
      .heat i, .legend .busy {
        background: color-mix(in oklab, var(--warmth) calc(var(--heat) * 100%), color-mix(in srgb, var(--text) 5%, var(--surface)));
      }
      .band { position: absolute; inset-block: 16%; border-radius: calc(var(--row) * 0.34); }
      .band.from-yesterday { border-start-start-radius: 2px; border-end-start-radius: 2px; }
      .band.into-tomorrow { border-start-end-radius: 2px; border-end-end-radius: 2px; }
      .quiet { background: var(--night); }
      .unused { background: color-mix(in srgb, var(--dusk) 18%, var(--surface)); box-shadow: inset 0 0 0 1px var(--night); }
      .marks .marked::after, .legend .marked::after {
        content: ""; display: block; height: 100%; border-radius: 4px;
        background: repeating-linear-gradient(135deg, color-mix(in srgb, var(--text) 38%, transparent) 0 1.5px, transparent 0 5px);
      }
      .marks .chosen { box-shadow: inset 0 0 0 2px var(--accent); background: color-mix(in srgb, var(--accent) 30%, transparent); }
      .routine, .legend .dot {
        width: 6px; height: 6px; border-radius: 50%; background: color-mix(in srgb, var(--text) 70%, var(--ember)); box-shadow: 0 0 0 1.5px var(--surface);
      }
      .routine { position: absolute; top: 50%; translate: -50% -50%; transition: scale 0.15s, opacity 0.15s; }
      .routine.lit { scale: 2; }
      .routine.dim { opacity: 0.15; }
      .now { position: absolute; inset-block: -3px; width: 3px; border-radius: 2px; background: var(--ember); translate: -50%; box-shadow: 0 0 0 1.5px var(--surface); }
      .axis { grid-column: 2; display: grid; grid-template-columns: repeat(8, minmax(0, 1fr)); margin-top: 6px; color: var(--muted); font-size: 0.8em; white-space: nowrap; }
      .axis :nth-child(even) { visibility: hidden; }
      .legend { display: flex; flex-wrap: wrap; gap: 4px 16px; margin-top: 12px; color: var(--muted); font-size: 0.86em; }
      .legend li { display: flex; align-items: center; gap: 6px; }
      .legend .now { position: static; height: 12px; translate: none; }
      .legend i:not(.dot, .now) { width: 12px; height: 12px; border-radius: 4px; --heat: 0.9; }
      @container (min-width: 600px) {
        .map { --row: 30px; --gap: 3px; column-gap: 12px; }
        .axis :nth-child(even) { visibility: visible; }
      }
    `],v([O({attribute:!1})],f1.prototype,"week",2),v([O({attribute:!1})],f1.prototype,"selection",2),v([O({attribute:!1})],f1.prototype,"lit",2),f1=v([N("tomte-rhythm-map")],f1)});var f3,G4,g1,Q4=x(()=>{"use strict";b();P();q1();X();o5();F();P2();f3=6,G4=({own:L,kind:H})=>H==="device"?2:L?0:1,g1=class extends k{constructor(){super(...arguments);this.routines=[];this.unfolded=!1}render(){let C=[...this.routines].sort((r,M)=>G4(r)-G4(M)||M.weekdays.length-r.weekdays.length||r.learned-M.learned),V=()=>{this.unfolded=!this.unfolded},e=a`<button aria-expanded=${this.unfolded} @click=${V}>
      ${this.unfolded?this.t("common.fewer"):this.t("common.more",{count:C.length-f3})}
    </button>`;return a`<h3>${this.t("rhythm.routines")} ${C.length>f3?e:p}</h3>
      ${C.length?p:a`<p class="muted">${this.t("rhythm.no_routines")}</p>`}
      <ul>
        ${L1(this.unfolded?C:C.slice(0,f3),({id:r})=>r,r=>this.row(r))}
      </ul>`}row(C){let{id:V,kind:e,name:r,minute:M,learned:t,corrected:i}=C,o=V===this.opened,A=[e!=="device"&&r,this.daysOf(C),i&&this.t(M===null?"rhythm.dismissed":"rhythm.moved")];return a`<li class=${M===null?"dismissed":""}>
      <button class="row" aria-expanded=${o} @click=${()=>this.fire("open",o?null:V)}>
        <span class="badge ${e}">${y(_4[e])}</span>
        <span class="grow">
          <span class="name">${e==="device"&&r||this.t(`rhythm.kinds.${e}`)}</span>
          <small>${A.filter(Boolean).join(" · ")}</small>
        </span>
        <time>${this.format.clock(M??t)}</time>
      </button>
      ${o?this.form(C):p}
    </li>`}form({id:C,minute:V,learned:e,spread:r,corrected:M,editable:t}){let i=(d,m={})=>this.fire("correct",{routine_id:C,verdict:d,...m}),o=d=>{d.preventDefault(),i("move",{minute:v2(String(new FormData(d.target).get("time")))})},A=d=>a`<button type="button" @click=${()=>i(d)}>${this.t(`rhythm.${d}`)}</button>`,n=a`<input type="time" name="time" required aria-label=${this.t("rhythm.time")} .value=${A7(V??e)} />
      <button class="filled">${this.t("common.save")}</button>
      ${V===null?p:A("dismiss")} ${M?A("restore"):p}`;return a`<form @submit=${o}>
      <small>${this.t("rhythm.learned",{time:this.format.clock(e),count:r})}</small>
      ${t?n:a`<small>${this.t("rhythm.not_yours")}</small>`}
    </form>`}daysOf({weekdays:C}){if(C.length===7)return this.t("rhythm.every_day");let V=i=>C.includes(i%7),e=C.filter(i=>!V(i+6)),r=e[0]??0,t=Array.from({length:7},(i,o)=>(r+o)%7).filter(V).map(i=>this.format.weekday(i));return e.length===1&&t.length>2?`${t[0]}–${t.at(-1)}`:t.join(", ")}fire(C,V){this.dispatchEvent(new CustomEvent(C,{detail:V}))}};g1.styles=[k.styles,g`
      h3 { display: flex; align-items: center; justify-content: space-between; margin-bottom: 4px; }
      h3 button { margin: -10px -8px; padding: 0 8px; }
      ul {
        display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 330px), 1fr));
        gap: 0 16px; align-items: start; margin: 0 -8px;
      }
      li { border-radius: var(--radius); }
      li:has(form) { background: var(--well); }
      .row {
        width: 100%; padding: 6px 8px; border-radius: var(--radius); color: inherit; font-weight: 400; text-align: start;
      }
      .row:hover { background: var(--well); }
      li:has(form) .row:hover { background: none; }
      .badge { width: 32px; height: 32px; --hue: var(--amber); }
      .badge .icon { width: 18px; height: 18px; }
      .badge.bedtime { --hue: var(--dusk); }
      .badge:is(.leaving, .returning) { --hue: var(--moss); }
      .badge.device { --hue: var(--lake); }
      time { font-weight: 500; font-variant-numeric: tabular-nums; white-space: nowrap; }
      .dismissed :is(.badge, time, .name) { opacity: 0.55; }
      .dismissed time { text-decoration: line-through; }
      form { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 8px; padding: 6px 12px 8px; }
      form small { flex-basis: 100%; margin-bottom: 4px; }
      form button { padding: 0 12px; }
    `],v([O({attribute:!1})],g1.prototype,"routines",2),v([O({attribute:!1})],g1.prototype,"opened",2),v([S()],g1.prototype,"unfolded",2),g1=v([N("tomte-rhythm-routines")],g1)});var r8,O1,q4=x(()=>{"use strict";R();b();P();r1();K1();P2();N4();z4();Q4();r8={from:13,until:15},O1=class extends w{constructor(){super(...arguments);this.topic="rhythm";this.icon=P3}load(){return this.ask("rhythm/read")}actions(C){if(!C.marks)return p;let V=async()=>{this.selection=this.selection?void 0:{days:[Math.floor(C.now/J)],...r8},await this.updateComplete,await this.form?.updateComplete,this.form?.focus()};return a`<button aria-expanded=${!!this.selection} @click=${V}>${this.t("rhythm.correct")}</button>`}content(C){let V=C.source==="learned"&&!C.days?"learned_lately":C.source;return a`<div>
        <p class="source muted">${this.t(`rhythm.sources.${V}`,{count:C.days})}</p>
        <tomte-rhythm-map
          .hass=${this.hass}
          .week=${C}
          .selection=${this.selection}
          .lit=${this.opened}
          @choose=${this.choose}
        ></tomte-rhythm-map>
      </div>
      ${this.selection?a`<tomte-rhythm-hours
              .hass=${this.hass}
              .selection=${this.selection}
              .marks=${C.marks}
              .busy=${this.busy}
              @choose=${this.choose}
              @correct=${this.correctHours}
            ></tomte-rhythm-hours>`:p}
      ${this.config.routines===!1?p:a`<tomte-rhythm-routines
              .hass=${this.hass}
              .routines=${C.routines}
              .opened=${this.opened}
              @open=${this.open}
              @correct=${this.correctRoutine}
            ></tomte-rhythm-routines>`}`}choose({detail:C}){C?this.selection=C:this.closeForm()}closeForm(){this.selection=void 0,this.opener?.focus({preventScroll:!0})}open({detail:C}){this.opened=C??void 0}async correctHours({detail:C}){let V=this.selection?C2(this.selection):[];await this.act(()=>this.ask("rhythm/quiet",{hours:V,quiet:C}))&&this.closeForm()}async correctRoutine({detail:C}){await this.act(()=>this.ask("rhythm/routine",{...C}))&&(this.opened=void 0)}};O1.styles=[w.styles,g`
      :host { --hue: var(--amber); }
      header button { margin-right: -8px; padding: 0 12px; }
      .source { margin: -4px 0 14px; }
    `],v([S()],O1.prototype,"selection",2),v([S()],O1.prototype,"opened",2),v([m2("tomte-rhythm-hours")],O1.prototype,"form",2),v([m2("header button")],O1.prototype,"opener",2);M1("rhythm",O1,[{name:"routines",selector:{boolean:{}},default:!0}])});var M8,t8,H2,j4=x(()=>{"use strict";b();P();X();M8=/(?![\n\t])[\p{Cc}\p{Cf}]/gu,t8=L=>`⟦U+${L.codePointAt(0)?.toString(16).toUpperCase()}⟧`,H2=class extends k{render(){let H=this.t("skills.read_file",{count:this.skill.files.length});return a`<select aria-label=${H} @change=${this.read}>
        <option value="">${H}</option>
        ${this.skill.files.map(C=>a`<option value=${C}>${C}</option>`)}
      </select>
      ${this.text===void 0?p:a`<pre class="well" tabindex="0">${this.text}</pre>`}`}async read(H){let C=H.target,[{name:V,digest:e},r]=[this.skill,C.value];if(this.text=void 0,!r)return;let M=await this.ask("skills/read",{name:V,digest:e,path:r}).then(t=>t.text.replace(M8,t8),t=>this.reasonOf(t));C.value===r&&(this.text=M)}};H2.styles=[k.styles,g`
      select { max-width: 100%; }
      pre { max-height: 360px; margin: 8px 0 0; overflow: auto; font-size: 0.88em; white-space: pre-wrap; }
    `],v([O({attribute:!1})],H2.prototype,"skill",2),v([S()],H2.prototype,"text",2);customElements.define("tomte-skill-files",H2)});var p1,K4=x(()=>{"use strict";R();b();P();X();F();j4();p1=class extends k{constructor(){super(...arguments);this.busy=!1;this.open=!1;this.removing=!1}render(){let{skill:C}=this;if("problem"in C)return a`<article aria-label=${C.name}>
        <h3>${C.name}</h3>
        ${this.warning(R2,this.t("skills.unreadable",{problem:C.problem}))}
        ${this.buttons(p)}
      </article>`;let V=()=>{this.open=!this.open};return a`<article aria-label=${C.name}>
      <div class="row">
        <h3 class="name">${C.name}</h3>
        ${C.approved?a`<span class="chip approved">${y($2)}${this.t("skills.approved")}</span>`:a`<span class="chip waiting">${this.t("skills.not_approved")}</span>`}
        <button aria-expanded=${this.open} @click=${V}>
          ${this.t(C.approved?"skills.details":"skills.review")}
          ${y(this.open?F3:E2)}
        </button>
      </div>
      <p>${C.description}</p>
      ${this.open?this.review(C):p}
    </article>`}review(C){let{name:V,digest:e}=C,r=C.tools.map(d=>a`<strong>${d.name}</strong>${d.read_only?a` <span class="chip">${this.t("skills.read_only")}</span>`:p}
          <small>${d.description}</small>`),M=C.hosts.map(d=>a`<code>${d}</code>`),t=C.secrets.map(d=>this.secret(C,d)),[i,o,A]=C.approved?["skills.revoke","revoke",{name:V}]:["skills.approve","approve",{name:V,digest:e}],n=this.t("skills.needs_shell",{files:C.needs_shell.join(", ")});return a`${C.needs_shell.length?this.warning($3,n):p}
      <dl>
        ${this.entries("tools",r)}
        ${this.entries("hosts",M,this.t("skills.hosts_hint"))}
        ${this.entries("secrets",t)}
        ${this.entries("signals",C.signals)}
        <dt>${this.t("skills.files")}</dt>
        <dd>
          <tomte-skill-files .hass=${this.hass} .skill=${C}></tomte-skill-files>
          <small>${this.t("skills.bound")} <code>${e}</code></small>
        </dd>
      </dl>
      ${this.buttons(a`<button class=${C.approved?"tonal":"filled"} ?disabled=${this.busy} @click=${()=>this.change(o,A)}>
          ${this.t(i)}
        </button>`)}`}entries(C,V,e){return a`<dt>${this.t(`skills.${C}`)}</dt>
      <dd>
        ${V.length?a`<ul>${V.map(r=>a`<li>${r}</li>`)}</ul>
                ${e?a`<small>${e}</small>`:p}`:this.t(`skills.no_${C}`)}
      </dd>`}secret({name:C,digest:V},e){let r=t=>this.change("secret",{name:C,digest:V,secret:e.name,value:t}),M=async t=>{t.preventDefault();let i=t.target;await r(String(new FormData(i).get("value")))&&i.reset()};return a`<strong>${e.name}</strong>
      <small>${this.t("skills.secret_for",{hosts:e.hosts.join(", ")})}</small>
      <form class="row" @submit=${M}>
        <input
          name="value" type="password" autocomplete="new-password" required minlength="8" maxlength="4096"
          aria-label=${e.name} placeholder=${this.t(e.set?"skills.secret_set":"skills.secret_unset")}
        />
        <button ?disabled=${this.busy}>${this.t("common.save")}</button>
        ${e.set?a`<button type="button" @click=${()=>r("")}>${this.t("skills.secret_clear")}</button>`:p}
      </form>`}warning(C,V){return a`<div class="well warning">${y(C)}<p>${V}</p></div>`}buttons(C){let{name:V}=this.skill,e=r=>()=>{this.removing=r};return this.removing?e1(this.t("skills.remove_question",{name:V}),[this.t("skills.remove"),()=>this.change("remove",{name:V})],[this.t("common.cancel"),e(!1)]):a`<div class="buttons">
      <button class="danger" @click=${e(!0)}>${this.t("skills.remove")}</button>${C}
    </div>`}};p1.styles=[k.styles,g`
      article, dl, dd, dd ul { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; margin: 0; }
      dl, dd, dd ul { gap: 6px; }
      dt { margin-top: 8px; color: var(--muted); }
      h3 { margin: 0; color: inherit; font-size: 1.1em; overflow-wrap: anywhere; }
      .row { flex-wrap: wrap; gap: 4px 12px; }
      .name { flex: 1 1 auto; }
      .approved { color: color-mix(in srgb, var(--moss) 70%, var(--text)); }
      .waiting { color: color-mix(in srgb, var(--amber) 60%, var(--text)); }
      .warning { display: flex; gap: 12px; }
      .warning .icon { color: var(--amber); }
      form { margin-top: 6px; }
      form input { flex: 1 1 140px; }
      code { overflow-wrap: anywhere; }
      @container (min-width: 600px) {
        dl { grid-template-columns: 140px minmax(0, 1fr); gap: 14px; }
        dt { margin: 0; }
      }
    `],v([O({attribute:!1})],p1.prototype,"skill",2),v([O({attribute:!1})],p1.prototype,"change",2),v([O({attribute:!1})],p1.prototype,"busy",2),v([S()],p1.prototype,"open",2),v([S()],p1.prototype,"removing",2);customElements.define("tomte-skill",p1)});async function Y4(L){let H=L.filter(e=>!X4(e).some(r=>i8.includes(r))),C=H.reduce((e,r)=>e+r.size,0);if(H.length>200||C>2*2**20)return;let V=H.map(async e=>[X4(e).join("/"),await o8(e)]);return Object.fromEntries(await Promise.all(V))}async function o8(L){return btoa(Array.from(new Uint8Array(await L.arrayBuffer()),H=>String.fromCharCode(H)).join(""))}var i8,X4,J4=x(()=>{"use strict";i8=[".git",".DS_Store","__pycache__"];X4=L=>L.webkitRelativePath?L.webkitRelativePath.split("/").slice(1):[L.name]});var w5,C9=x(()=>{"use strict";R();b();q5();q1();r1();F();K4();J4();w5=class extends w{constructor(){super(...arguments);this.topic="skills";this.icon=a0;this.change=(C,V)=>this.act(()=>this.ask(`skills/${C}`,V))}load(){return this.ask("skills/list")}actions({skills:C}){return a`${C.length?this.addButton():p}
      <input type="file" webkitdirectory multiple hidden @change=${this.add} />`}content({skills:C}){return C.length?a`${L1(C,V=>V.name,V=>H5("digest"in V&&V.digest,a`<tomte-skill .hass=${this.hass} .skill=${V} .busy=${this.busy} .change=${this.change}></tomte-skill>`))}`:V1(this.icon,this.t("skills.empty"),this.t("skills.empty_hint"),this.addButton())}addButton(){let C=()=>this.renderRoot.querySelector("input")?.click();return a`<button class="tonal" ?disabled=${this.busy} @click=${C}>
      ${y(I3)}${this.t("skills.add")}
    </button>`}async add(C){let V=C.target,e=[...V.files??[]];V.value="",e.length&&await this.act(async()=>{let r=await Y4(e);if(!r)throw new Error(this.t("skills.too_large",{files:200,size:2}));await this.ask("skills/add",{files:r})})}};w5.styles=[w.styles,g`
      :host { --hue: var(--berry); }
      tomte-skill + tomte-skill { padding-top: 20px; border-top: 1px solid var(--line); }
    `];customElements.define("tomte-skills-view",w5)});var V2,g3=x(()=>{"use strict";V2=["honesty","growth","connection","care"]});function L9(L,H){return L.sittings.filter(C=>C.value===H&&C.outcome==="passed").flatMap(({time:C,undone:V,before:e,after:r})=>[{time:Date.parse(C),change:r-e},...V?[{time:Date.parse(V),change:e-r}]:[]]).sort((C,V)=>V.time-C.time)}function m8(L,H,C,V){let e=L.values[H],r=[[V,e]];for(let{time:M,change:t}of L9(L,H))r.push([M,e],[M,e-t]),e-=t;return[...r,[C,e]]}function e9(L){let H=V2.flatMap(i=>L9(L,i).map(({time:o})=>o)),C=Math.max(Date.now(),...H),V=Math.max(n8,...H.map(i=>C-i))*1.06,e=C-V,r=V2.map(i=>m8(L,i,e,C+V*.04)),M=Math.max(d8,...r.flat().map(([,i])=>Math.abs(i-H9))),t=r.map(i=>{let o=i.map(([A,n])=>`${(A-e)/V*96},${20-(n-H9)/M*18}`);return a`<svg class="chart" viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
      ${Y2`<path class="start" d="M0 20H100" /><path class="area" d="M100,20 ${o.join(" ")} 0,20Z" /><path class="line" d="M${o.join(" ")}" />`}
    </svg>`});return{from:e,lines:Object.fromEntries(V2.map((i,o)=>[i,t[o]]))}}var n8,d8,H9,V9,r9=x(()=>{"use strict";b();g3();n8=168*36e5,d8=.06,H9=.5,V9={honesty:"lake",growth:"moss",connection:"amber",care:"berry"}});var M9,t9=x(()=>{"use strict";b();M9=g`
  :host { --hue: var(--moss); }
  .purpose { font-family: Georgia, "Noto Serif", serif; font-size: 1.2em; line-height: 1.35; }
  .values { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 8px; margin-bottom: 8px; }
  .values .well { padding-bottom: 8px; }
  .values p { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; column-gap: 8px; }
  .values strong { color: var(--hue); font-size: 1.25em; font-variant-numeric: tabular-nums; }
  .chart { display: block; width: 100%; height: 52px; margin-top: 4px; overflow: visible; }
  .chart path { fill: none; vector-effect: non-scaling-stroke; }
  .chart .start { stroke: var(--line); stroke-dasharray: 2 3; }
  .chart .area { fill: var(--hue); opacity: 0.16; }
  .chart .line { stroke: var(--hue); stroke-width: 2; stroke-linejoin: round; stroke-linecap: round; }
  .columns, .side { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 20px; }
  .habits li + li, .sitting + .sitting { border-top: 1px solid var(--line); }
  .habits li, summary { padding: 8px 0; }
  summary { border-radius: 6px; list-style: none; cursor: pointer; }
  summary::-webkit-details-marker { display: none; }
  summary > .icon:last-child { color: var(--muted); transition: rotate 0.15s; }
  [open] > summary > .icon:last-child { rotate: 180deg; }
  .sitting + button { margin-left: -12px; padding: 0 12px; }
  .badge.idle { --hue: var(--muted); }
  .minutes { display: grid; gap: 10px; padding: 4px 0 12px; }
  .voices { display: grid; gap: 8px; }
  .voices li { display: flex; gap: 10px; }
  .voices .icon { margin-top: 1px; color: var(--muted); }
  .voices .counts.yes .icon { color: var(--moss); }
  .voices .counts:is(.no, .veto) .icon { color: var(--ember); }
  .voices small { display: inline; margin-left: 4px; }
  .rules { padding-left: 18px; list-style: disc; }
  @container (min-width: 700px) {
    .values { grid-template-columns: repeat(4, minmax(0, 1fr)); }
    .chart { height: 72px; }
    .columns { grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); column-gap: 32px; }
  }
`});var o9,p8,s8,l8,i9,L2,a9=x(()=>{"use strict";R();b();P();S3();q1();l2();r1();F();K1();r9();t9();g3();o9=4,p8=200,s8=10,l8={yes:$2,no:a1,veto:B5,abstain:_2},i9=L=>q({"--hue":`var(--${V9[L]})`}),L2=class extends w{constructor(){super(...arguments);this.topic="soul";this.icon=M0;this.more=0}load(){return this.ask("soul/read",{limit:p8,language:this.hass.language})}actions({pace:C}){return C?p:a`<span class="chip">${this.t("soul.frozen")}</span>`}content(C){return a`<p class="purpose">${C.charter.purpose}</p>
      ${this.values(C)}
      <div class="columns">
        ${this.parliament(C.sittings)}
        <div class="side">
          ${this.habits(C)}
          <section>
            <h3>${this.t("soul.rules")}</h3>
            <ul class="rules">${C.charter.rules.map(V=>a`<li>${V}</li>`)}</ul>
          </section>
        </div>
      </div>`}weight(C){return(C*100).toLocaleString(this.hass.language,{maximumFractionDigits:1})}values(C){let{from:V,lines:e}=e9(C);return a`<section>
      <h3>${this.t("soul.values")}</h3>
      <ul class="values">
        ${V2.map(r=>a`<li class="well" style=${i9(r)} title=${this.t(`soul.puts_first.${r}`)}>
              <p>${this.t(`soul.names.${r}`)}<strong>${Math.round(C.values[r]*100)}</strong></p>
              ${e[r]}
            </li>`)}
      </ul>
      <small>${this.t("soul.scale",{date:this.format.of(V/1e3,{day:"numeric",month:"long"})})}</small>
    </section>`}habits({habits:C}){let V=({text:e,fades:r,...M})=>a`<li class="row">
        <span class="grow">
          ${e}<small>${r?this.t("soul.fades",{when:this.format.relative(r)}):this.t("soul.stays")}</small>
        </span>
        ${M.private?a`<span class="chip">${y(v1)}${this.t("common.private")}</span>`:p}
      </li>`;return a`<section>
      <h3>${this.t("soul.habits")}</h3>
      ${C.length?a`<ul class="habits">${C.map(V)}</ul>`:a`<p class="muted">${this.t("soul.no_habits")}</p>`}
    </section>`}parliament(C){let V=C.slice(0,Math.max(1,Number(this.config.sittings)||o9)+this.more),e=()=>{this.more+=s8};return a`<section>
      <h3>${this.t("soul.parliament")}</h3>
      ${C.length?p:a`<p class="muted">${this.t("soul.no_sittings")}</p>`}
      ${L1(V,({id:r})=>r,r=>this.sitting(r))}
      ${V.length<C.length?a`<button @click=${e}>${this.t("soul.earlier")}</button>`:p}
    </section>`}sitting(C){let{value:V,direction:e,outcome:r,undone:M,voices:t,reason:i}=C,o=r==="passed"&&!M,A=o?` · ${this.weight(C.before)} → ${this.weight(C.after)}`:"",n={passed:e==="up"?b3:w3,rejected:a1,vetoed:B5};return a`<details class="sitting" style=${i9(V)}>
      <summary class="row">
        <span class=${_1({badge:!0,idle:!o})}>${y(M?A0:n[r])}</span>
        <span class="grow">
          ${this.t(`soul.${e}.${V}`)}
          <small>${this.t(`soul.outcomes.${M?"undone":r}`)}${A} · ${this.format.relative(C.time)}</small>
        </span>
        ${y(E2)}
      </summary>
      <div class="minutes">
        ${i?a`<p>${i}</p>`:a`<p class="muted">${this.t("soul.withheld")}</p>`}
        ${t.length?a`<ul class="voices">${t.map(d=>this.voice(d))}</ul>`:a`<p class="muted">${this.t("soul.unheard")}</p>`}
        ${o&&this.hass.user.is_admin?this.undo(C):p}
      </div>
    </details>`}voice({voice:C,ballot:V,counts:e,words:r}){let M=this.t(`soul.ballots.${V}`);return a`<li class=${_1({counts:e,[V]:!0})}>
      ${y(l8[V])}
      <div class="grow">
        <strong>${this.t(`soul.voices.${C}`)}</strong>
        <small>${e?M:`${M} · ${this.t("soul.no_vote")}`}</small>
        ${r?a`<p>${r}</p>`:p}
      </div>
    </li>`}undo({id:C}){let V=r=>()=>{this.undoing=r},e=()=>{this.undoing=void 0,this.act(()=>this.ask("soul/undo",{sitting_id:C}))};return this.undoing===C?e1(this.t("soul.undo_question"),[this.t("common.undo"),e],[this.t("soul.keep"),V()]):a`<div class="buttons"><button ?disabled=${this.busy} @click=${V(C)}>${this.t("soul.undo")}</button></div>`}};L2.styles=[w.styles,M9],v([S()],L2.prototype,"more",2),v([S()],L2.prototype,"undoing",2);M1("soul",L2,[{name:"sittings",selector:{number:{min:1,max:50,mode:"box"}},default:o9}])});var v8={};var A9=x(()=>{P7();P4();D4();q4();C9();a9()});var x8,u8,N1,n9=x(()=>{"use strict";R();b();P();r1();F();Z3();x8=4e3,u8=["remember","remind","recall"],N1=class extends w{constructor(){super(...arguments);this.topic="chat";this.icon=B3;this.lines=[];this.endTurn=()=>{};this.conversation=Date.now().toString(36)}async load(){return{}}content(){let C=({own:M,text:t})=>a`<p class="line ${M?"own":""}">${t}</p>`,V=this.busy&&this.lines.at(-1)?.own,e=M=>{M.preventDefault(),this.input?.focus(),this.send(this.input?.value.trim()??"")},r=this.t("chat.write");return a`<div class="lines" role="log">
        ${this.lines.length?this.lines.map(C):this.welcome()}
        ${V?a`<p class="line thinking">${this.t("chat.thinking")}</p>`:p}
      </div>
      <form @submit=${e}>
        <input maxlength=${x8} autocomplete="off" enterkeyhint="send" aria-label=${r} placeholder=${r} />
        ${this.busy?I(i0,this.t("chat.stop"),()=>this.endTurn()):a`<button class="round filled" aria-label=${this.t("chat.send")}>${y(r0)}</button>`}
      </form>`}updated(C){C.has("lines")&&this.renderRoot.querySelector(".lines")?.scrollTo(0,1e9)}welcome(){let C=V=>{let e=this.t(`chat.openers.${V}`);return a`<button class="tonal" @click=${()=>{this.input&&(this.input.value=`${e} `),this.input?.focus()}}>${e}…</button>`};return a`<div class="empty">
      ${O5()}
      <strong>${this.t("chat.hello",{name:this.hass.user.name})}</strong>
      <p>${this.t("chat.private")}</p>
      <div class="buttons">${u8.map(C)}</div>
    </div>`}async send(C){if(!C||this.busy)return;let V=this.lines;this.lines=[...V,{own:!0,text:C}],this.input&&(this.input.value=""),!await this.act(()=>this.converse(C))&&this.lines.at(-1)?.own&&(this.lines=V,this.input&&(this.input.value||=C))}async converse(C){let{connection:V,language:e}=this.hass,r=new Promise(i=>{this.endTurn=i}),M=this.endTurn,t=await V.subscribeMessage(({say:i})=>i===void 0?M():this.hear(i),{type:"tomte/chat",text:C,language:e,conversation:this.conversation},{resubscribe:!1});if(V.addEventListener("disconnected",M),await r,V.removeEventListener("disconnected",M),!V.connected)throw new Error(this.t("common.no_connection"));await t()}hear(C){let V=this.lines.at(-1);this.lines=V&&!V.own?[...this.lines.slice(0,-1),{own:!1,text:`${V.text} ${C}`}]:[...this.lines,{own:!1,text:C}]}};N1.styles=[w.styles,y5,g`
      ha-card { display: flex; flex-direction: column; }
      .content { flex: 1; grid-template-rows: minmax(0, 1fr) auto; gap: 12px; min-height: 0; }
      .lines { display: flex; flex-direction: column; gap: 8px; height: 0; min-height: 100%; overflow-y: auto; }
      .lines > :first-child { margin-top: auto; }
      .line {
        align-self: flex-start; max-width: 85%; padding: 9px 14px; border-radius: 16px 16px 16px 4px;
        background: var(--speech); white-space: pre-line;
      }
      .line.own { align-self: flex-end; border-radius: 16px 16px 4px; background: color-mix(in srgb, var(--accent) 15%, transparent); }
      .thinking { color: var(--muted); animation: shimmer 0.8s ease-in-out infinite alternate; }
      .empty { margin-block: auto; }
      .portrait { width: 72px; margin-bottom: 6px; }
      .empty .buttons { justify-content: center; }
      .empty button { flex: initial; font-weight: 400; }
      form { display: flex; gap: 8px; }
      input { flex: 1; padding: 0 16px; border-radius: 20px; }
    `],v([S()],N1.prototype,"lines",2),v([m2("input")],N1.prototype,"input",2),N1=v([N("tomte-chat-view")],N1)});var c8,I1,d9=x(()=>{"use strict";R();b();P();r1();F();F1();c8=["7","14","28"],I1=class extends w{constructor(){super(...arguments);this.topic="preview";this.icon=z3;this.span="7"}async load(){return new URLSearchParams(location.search).has("show")&&(this.replay??=await this.read()),{}}read(){return this.ask("preview/read",{days:Number(this.span)})}content(){let C=c8.map(r=>[r,this.t("preview.days",{count:Number(r)})]),V=r=>{this.span=r},e=()=>this.act(async()=>{this.replay=await this.read()});return a`<div>
        <p class="muted">${this.t("preview.about")}</p>
        <div class="ask">
          ${A5(this.t("preview.span"),C,this.span,V)}
          <button class="filled" ?disabled=${this.busy} @click=${e}>${this.t("preview.run")}</button>
        </div>
      </div>
      ${this.busy?a5(this.t("common.loading")):this.replay?this.result(this.replay):p}`}result({days:C,messages:V,held:e}){let r=[...V,...e].sort((o,A)=>Date.parse(A.time)-Date.parse(o.time));if(!r.length){let o=C>=1?"calm":"no_history";return V1(P5,this.t(`preview.${o}.title`),this.t(`preview.${o}.hint`))}let M=o=>this.format.date(o.time),t=new Map;for(let o of r)t.set(M(o),[...t.get(M(o))??[],o]);let i=this.t("preview.days",{count:Math.ceil(C)});return a`<p class="well" role="status">${this.t("preview.summary",{count:V.length,period:i})}</p>
      ${[...t].map(([o,A])=>a`<section><h3>${o}</h3><ul>${A.map(n=>this.entry(n))}</ul></section>`)}`}entry({time:C,text:V,urgency:e,silent:r,reason:M}){let t=M?"held":e==="urgent"?"urgent":r?"silent":"sent",i={held:N2,urgent:B2,silent:P5,sent:F2},o=`reasons.held.${M}`;return a`<li class="row ${t}">
      <span class="badge">${y(i[t])}</span>
      <div class="grow">
        <p>${V}</p>
        <small>${this.format.time(C)} · ${this.t(R1(o)?o:`preview.kinds.${t}`)}</small>
      </div>
    </li>`}};I1.styles=[w.styles,g`
      :host { --hue: var(--lake); }
      .ask { display: flex; flex-wrap: wrap; gap: 12px; margin-top: 12px; }
      .segments { flex: 1 1 260px; max-width: 360px; }
      ul { display: grid; gap: 8px; }
      li .badge { width: 32px; height: 32px; --hue: var(--amber); }
      li .icon { width: 18px; height: 18px; }
      li.urgent .badge { --hue: var(--error-color); }
      li.held .badge { --hue: var(--muted); }
      li.held p { color: var(--muted); }
      li p { white-space: pre-line; }
    `],v([S()],I1.prototype,"span",2),v([S()],I1.prototype,"replay",2),I1=v([N("tomte-preview-view")],I1)});var Z8,h8,S8,f8,e2,m9=x(()=>{"use strict";R();b();P();r1();o5();F();F1();Z8=["quiet","normal","chatty"],h8=["waking","leaving","returning","bedtime","device"],S8=["outside_door","lock","hot","fridge","neuron"],f8=["22:00","07:00"],e2=class extends w{constructor(){super(...arguments);this.topic="settings";this.icon=y3;this.erasure="idle"}heading(){return this.t("settings.heading",{name:this.hass.user.name})}async load(){let[C,V]=await Promise.all([this.ask("settings/read"),this.ask("consent/read")]);return{...C,consent:V}}content(C){let V=Z8.map(o=>[o,this.t(`settings.levels.${o}.name`)]),{provider:e,provider_name:r,training:M,routines:t}=C.consent,i=o=>this.save("consent/set",o,{consent:{...C.consent,...o}});return a`<section>
        <h3>${this.t("settings.talkativeness")}</h3>
        <div>
          ${A5(this.t("settings.talkativeness"),V,C.talkativeness,o=>this.set({talkativeness:o}))}
          <small>${this.t(`settings.levels.${C.talkativeness}.hint`)}</small>
        </div>
        ${this.toggle("check_ins",C.check_ins,o=>this.set({check_ins:o}))}
        ${this.quietWindow(C)}
        ${C.may_wake?this.chips("may_wake","settings.may_wake.kinds",S8,C.may_wake,o=>this.set({may_wake:o})):p}
        ${this.chips("watched","rhythm.kinds",h8,C.watched_routines,o=>this.set({watched_routines:o}))}
      </section>
      ${C.muted.length?this.muted(C.muted):p}
      <section>
        <h3>${this.t("settings.privacy")}</h3>
        ${this.toggle("link_only",C.link_only,o=>this.set({link_only:o}))}
        ${r?this.toggle("provider",e,o=>i({provider:o}),r):p}
        ${this.toggle("training",M,o=>i({training:o}))}
        ${t===void 0?p:this.toggle("routines",t,o=>i({routines:o}))}
        ${this.ownData()}
      </section>`}async save(C,V,e){let r=this.data;this.data=r&&{...r,...e},await this.act(()=>this.ask(C,{...V}))||(this.data=r)}set(C){return this.save("settings/set",C,C)}setWindow(C,V){let e={start:v2(C??"00:00"),end:v2(V??"00:00")};return this.save("settings/set",{quiet:e},{quiet_start:C,quiet_end:V})}toggle(C,V,e,r=""){return n5(this.t(`settings.${C}.name`,{name:r}),this.t(`settings.${C}.hint`,{name:r}),V,e)}quietWindow({quiet_start:C,quiet_end:V}){let e=({currentTarget:M})=>{let[t,i]=[...M.querySelectorAll("input")].map(({value:o})=>o);t&&i&&t!==i&&this.setWindow(t,i)},r=(M,t)=>a`<label><span class="muted">${this.t(`common.${M}`)}</span><input type="time" required value=${t??""} /></label>`;return a`<div>
      ${this.toggle("window",C!==null,M=>M?this.setWindow(...f8):this.setWindow(null,null))}
      ${C?a`<div class="wrap" @change=${e}>${r("from",C)} ${r("until",V)}</div>`:p}
    </div>`}chips(C,V,e,r,M){let t=this.t(`settings.${C}.name`),i=o=>{let A=r.includes(o);return a`<button aria-pressed=${A} @click=${()=>M(A?r.filter(d=>d!==o):[...r,o])}>${this.t(`${V}.${o}`)}</button>`};return a`<div>
      ${t}<small>${this.t(`settings.${C}.hint`)}</small>
      <div class="wrap" role="group" aria-label=${t}>${e.map(i)}</div>
    </div>`}muted(C){let V=e=>a`<li class="row">
        <span class="grow">${this.nameOf(e)}</span>
        <button @click=${()=>this.act(()=>this.ask("settings/unmute",{subject:e}))}>${this.t("settings.unmute")}</button>
      </li>`;return a`<section><h3>${this.t("settings.muted")}</h3><ul>${C.map(V)}</ul></section>`}nameOf(C){let[V,...e]=C.split(":");if(V==="noticed"&&R1(`settings.noticed.${e[0]}`))return this.t(`settings.noticed.${e[0]}`);let r=e.map(t=>this.hass.states[t]?.attributes.friendly_name).find(Boolean),M=R1(`settings.subjects.${V}`)?this.t(`settings.subjects.${V}`):void 0;return[r,M].filter(Boolean).join(" · ")||C}ownData(){let C=r=>()=>{this.erasure=r},V=async()=>{let r=await this.act(()=>this.ask("settings/erase"));this.erasure=r?"done":"idle",r&&this.dispatchEvent(new Event("erased",{bubbles:!0}))},e=(r,M,t,i)=>a`<div class="row">
        <span class="grow">${this.t(`settings.${r}.name`)}<small role="status">${this.t(`settings.${r}.${M}`)}</small></span>
        <button class=${t} ?disabled=${this.busy} @click=${i}>${this.t(`settings.${r}.button`)}</button>
      </div>`;return a`${e("export","hint","tonal",()=>this.act(()=>this.download()))}
    ${this.erasure==="asking"?e1(this.t("settings.erase.question"),[this.t("settings.erase.yes"),V],[this.t("common.cancel"),C("idle")]):e("erase",this.erasure==="done"?"done":"hint","tonal danger",C("asking"))}`}async download(){let C=[],V;do{let r=await this.ask("settings/export",{after:V});C.push(r.records.map(M=>`${JSON.stringify(M)}
`).join("")),V=r.next??void 0}while(V);let e=document.createElement("a");e.href=URL.createObjectURL(new Blob(C,{type:"application/jsonl"})),e.download=`tomte-${new Date().toISOString().slice(0,10)}.jsonl`,e.click(),setTimeout(()=>URL.revokeObjectURL(e.href),6e4)}};e2.styles=[w.styles,g`
      :host { --hue: var(--berry); }
      section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; }
      section + section { padding-top: 16px; border-top: 1px solid var(--line); }
      h3 { margin: 0; }
      label.row { cursor: pointer; }
      .segments { max-width: 420px; margin-bottom: 6px; }
      .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
      div > .wrap { margin-top: 8px; }
      .wrap label { display: flex; align-items: center; gap: 8px; margin-right: 4px; }
      .wrap button { background: var(--well); color: var(--muted); font-weight: 400; }
      .wrap [aria-pressed="true"] { background: var(--link); color: var(--surface); }
    `],v([S()],e2.prototype,"erasure",2),e2=v([N("tomte-settings-view")],e2)});var p9={};v9(p9,{Panel:()=>y1});var b5,y1,s9=x(()=>{"use strict";R();b();P();X();F();n9();d9();m9();b5={pulse:"tomte-pulse-card",chat:"tomte-chat-view",rhythm:"tomte-rhythm-card",memory:"tomte-memory-card",dream:"tomte-dream-card",soul:"tomte-soul-card",preview:"tomte-preview-view",skills:"tomte-skills-view",settings:"tomte-settings-view"},y1=class extends k{constructor(){super(...arguments);this.narrow=!1;this.route={prefix:"/tomte",path:""};this.views=new Map}get pages(){let C=V=>V==="chat"?this.narrow:V!=="skills"||this.hass.user.is_admin;return Object.keys(b5).filter(V=>C(V)&&customElements.get(b5[V]))}shouldUpdate(C){for(let V of this.views.values())V.hass=this.hass;return super.shouldUpdate(C)}render(){let C=this.pages.find(t=>this.route.path===`/${t}`)??"pulse",V=C==="pulse"&&!this.narrow?["pulse","chat"]:[C],e=()=>this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0})),r=t=>a`<a href="${this.route.prefix}/${t}" aria-current=${t===C?"page":"false"}>
        ${this.t(`${t}.title`)}
      </a>`,M=!this.narrow&&this.hass.dockedSidebar!=="always_hidden";return a`<header>
        ${M?p:I(Y3,this.t("panel.menu"),e)}
        ${this.narrow?p:a`<h1>Tomte</h1>`}
        <nav aria-label="Tomte">${this.pages.map(r)}</nav>
      </header>
      <main class=${C} @erased=${()=>this.views.delete("chat")}>${V.map(t=>this.view(t))}</main>`}updated(C){(C.has("narrow")||C.has("route")&&C.get("route")?.path!==this.route.path)&&(this.renderRoot.querySelector("[aria-current=page]")?.scrollIntoView({inline:"center",block:"nearest"}),this.renderRoot.querySelector("main")?.scrollTo(0,0))}view(C){let V=this.views.get(C);return V||(V=document.createElement(b5[C]),V.setConfig?.({type:`custom:${b5[C]}`}),V.hass=this.hass,this.views.set(C,V)),V}};y1.styles=[k.styles,g`
      :host {
        display: flex; flex-direction: column; background: var(--primary-background-color);
        height: calc(100dvh - var(--safe-area-inset-top, 0px) - var(--safe-area-inset-bottom, 0px));
      }
      header {
        display: flex; flex: none; align-items: center; height: var(--header-height, 56px); padding-left: 8px;
        border-bottom: var(--app-header-border-bottom, 1px solid var(--line));
        background: var(--app-header-background-color); color: var(--app-header-text-color, var(--text));
      }
      header button.round { color: inherit; }
      header .icon { width: 24px; height: 24px; }
      h1 { margin: 0 20px 0 16px; font-size: 20px; font-weight: 400; }
      nav { display: flex; height: 100%; overflow-x: auto; scrollbar-width: none; }
      :host([narrow]) nav {
        padding-right: 32px; mask-image: linear-gradient(to left, transparent, #000 48px calc(100% - 16px), transparent);
      }
      nav a {
        display: grid; place-items: center; padding: 2px 14px 0; border-bottom: 2px solid transparent;
        color: inherit; font-weight: 500; opacity: 0.72; text-decoration: none; white-space: nowrap;
      }
      nav a:is(:hover, [aria-current="page"]) { opacity: 1; }
      nav a[aria-current="page"] { border-color: currentColor; }
      nav a:focus-visible { outline-offset: -4px; }
      main {
        display: grid; flex: 1; grid-auto-columns: minmax(0, 1fr); grid-auto-flow: column; gap: 16px;
        align-items: start; min-height: 0; padding: 24px max(16px, 50% - 550px); overflow-y: auto;
      }
      main:is(.preview, .settings, .skills) { padding-inline: max(16px, 50% - 380px); }
      :host([narrow]) main { padding: 8px; }
      tomte-chat-view { position: sticky; top: 0; align-self: stretch; min-height: 320px; max-height: calc(100dvh - 104px); }
      :host([narrow]) tomte-chat-view { max-height: none; }
    `],v([O({type:Boolean,reflect:!0})],y1.prototype,"narrow",2),v([O({attribute:!1})],y1.prototype,"route",2),y1=v([N("tomte-panel")],y1)});customElements.whenDefined("home-assistant").then(async()=>{await Promise.resolve().then(()=>(A9(),v8)),await Promise.resolve().then(()=>(s9(),p9))});
/*! Bundled license information:

@lit/reactive-element/css-tag.js:
  (**
   * @license
   * Copyright 2019 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/reactive-element.js:
lit-html/lit-html.js:
lit-element/lit-element.js:
@lit/reactive-element/decorators/custom-element.js:
@lit/reactive-element/decorators/property.js:
@lit/reactive-element/decorators/state.js:
@lit/reactive-element/decorators/event-options.js:
@lit/reactive-element/decorators/base.js:
@lit/reactive-element/decorators/query.js:
@lit/reactive-element/decorators/query-all.js:
@lit/reactive-element/decorators/query-async.js:
@lit/reactive-element/decorators/query-assigned-nodes.js:
lit-html/directive.js:
lit-html/async-directive.js:
lit-html/directives/repeat.js:
  (**
   * @license
   * Copyright 2017 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/is-server.js:
  (**
   * @license
   * Copyright 2022 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

@lit/reactive-element/decorators/query-assigned-elements.js:
lit-html/directives/keyed.js:
  (**
   * @license
   * Copyright 2021 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directive-helpers.js:
lit-html/directives/ref.js:
lit-html/directives/live.js:
  (**
   * @license
   * Copyright 2020 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)

lit-html/directives/style-map.js:
lit-html/directives/class-map.js:
  (**
   * @license
   * Copyright 2018 Google LLC
   * SPDX-License-Identifier: BSD-3-Clause
   *)
*/
/*! d3-force
Copyright 2010-2026 Mike Bostock

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.

@mdi/js
Pictogrammers Free License
--------------------------

This icon collection is released as free, open source, and GPL friendly by
the [Pictogrammers](http://pictogrammers.com/) icon group. You may use it
for commercial projects, open source projects, or anything really.

# Icons: Apache 2.0 (https://www.apache.org/licenses/LICENSE-2.0)
Some of the icons are redistributed under the Apache 2.0 license. All other
icons are either redistributed under their respective licenses or are
distributed under the Apache 2.0 license.

# Fonts: Apache 2.0 (https://www.apache.org/licenses/LICENSE-2.0)
All web and desktop fonts are distributed under the Apache 2.0 license. Web
and desktop fonts contain some icons that are redistributed under the Apache
2.0 license. All other icons are either redistributed under their respective
licenses or are distributed under the Apache 2.0 license.

# Code: MIT (https://opensource.org/licenses/MIT)
The MIT license applies to all non-font and non-icon files.
*/
