// Built from frontend/ by script/generate. Do not edit.
var $3=Object.defineProperty;var D9=Object.getOwnPropertyDescriptor;var l=(L,H,C)=>()=>{if(C)throw C[0];try{return L&&(H=L(L=0)),H}catch(V){throw C=[V],V}};var _9=(L,H)=>{for(var C in H)$3(L,C,{get:H[C],enumerable:!0})};var s=(L,H,C,V)=>{for(var e=V>1?void 0:V?D9(H,C):H,r=L.length-1,t;r>=0;r--)(t=L[r])&&(e=(V?t(H,C,e):t(e))||e);return V&&e&&$3(H,C,e),e};var F3,E3,N2,D5,Q1,D3,_3,_5,I2,N3,I3,W3,N5,U3,W2,z3,q1,G3,Q3,d1,q3,I5,j3,K3,X3,Y3,J3,C0,U2,H0,V0,L0,e0,r0,t0,M0,i0,M1,o0,a0,z2,A0,n0,d0,W5,m0,p0,s0,l0,v0,x0,u0,c0,G2,Z0,U5,A2,h0,S0,B=l(()=>{F3="M10 4A4 4 0 0 0 6 8A4 4 0 0 0 10 12A4 4 0 0 0 14 8A4 4 0 0 0 10 4M10 6A2 2 0 0 1 12 8A2 2 0 0 1 10 10A2 2 0 0 1 8 8A2 2 0 0 1 10 6M17 12C16.84 12 16.76 12.08 16.76 12.24L16.5 13.5C16.28 13.68 15.96 13.84 15.72 14L14.44 13.5C14.36 13.5 14.2 13.5 14.12 13.6L13.16 15.36C13.08 15.44 13.08 15.6 13.24 15.68L14.28 16.5V17.5L13.24 18.32C13.16 18.4 13.08 18.56 13.16 18.64L14.12 20.4C14.2 20.5 14.36 20.5 14.44 20.5L15.72 20C15.96 20.16 16.28 20.32 16.5 20.5L16.76 21.76C16.76 21.92 16.84 22 17 22H19C19.08 22 19.24 21.92 19.24 21.76L19.4 20.5C19.72 20.32 20.04 20.16 20.28 20L21.5 20.5C21.64 20.5 21.8 20.5 21.8 20.4L22.84 18.64C22.92 18.56 22.84 18.4 22.76 18.32L21.72 17.5V16.5L22.76 15.68C22.84 15.6 22.92 15.44 22.84 15.36L21.8 13.6C21.8 13.5 21.64 13.5 21.5 13.5L20.28 14C20.04 13.84 19.72 13.68 19.4 13.5L19.24 12.24C19.24 12.08 19.08 12 19 12H17M10 13C7.33 13 2 14.33 2 17V20H11.67C11.39 19.41 11.19 18.77 11.09 18.1H3.9V17C3.9 16.36 7.03 14.9 10 14.9C10.43 14.9 10.87 14.94 11.3 15C11.5 14.36 11.77 13.76 12.12 13.21C11.34 13.08 10.6 13 10 13M18.04 15.5C18.84 15.5 19.5 16.16 19.5 17.04C19.5 17.84 18.84 18.5 18.04 18.5C17.16 18.5 16.5 17.84 16.5 17.04C16.5 16.16 17.16 15.5 18.04 15.5Z",E3="M13.07 10.41A5 5 0 0 0 13.07 4.59A3.39 3.39 0 0 1 15 4A3.5 3.5 0 0 1 15 11A3.39 3.39 0 0 1 13.07 10.41M5.5 7.5A3.5 3.5 0 1 1 9 11A3.5 3.5 0 0 1 5.5 7.5M7.5 7.5A1.5 1.5 0 1 0 9 6A1.5 1.5 0 0 0 7.5 7.5M16 17V19H2V17S2 13 9 13 16 17 16 17M14 17C13.86 16.22 12.67 15 9 15S4.07 16.31 4 17M15.95 13A5.32 5.32 0 0 1 18 17V19H22V17S22 13.37 15.94 13Z",N2="M6,6.9L3.87,4.78L5.28,3.37L7.4,5.5L6,6.9M13,1V4H11V1H13M20.13,4.78L18,6.9L16.6,5.5L18.72,3.37L20.13,4.78M4.5,10.5V12.5H1.5V10.5H4.5M19.5,10.5H22.5V12.5H19.5V10.5M6,20H18A2,2 0 0,1 20,22H4A2,2 0 0,1 6,20M12,5A6,6 0 0,1 18,11V19H6V11A6,6 0 0,1 12,5M12,7A4,4 0 0,0 8,11V17H16V11A4,4 0 0,0 12,7Z",D5="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z",Q1="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16",D3="M11,4H13V16L18.5,10.5L19.92,11.92L12,19.84L4.08,11.92L5.5,10.5L11,16V4Z",_3="M13,20H11V8L5.5,13.5L4.08,12.08L12,4.16L19.92,12.08L18.5,13.5L13,8V20Z",_5="M22.11,21.46L2.39,1.73L1.11,3L5.83,7.72C5.29,8.73 5,9.86 5,11V17L3,19V20H18.11L20.84,22.73L22.11,21.46M7,18V11C7,10.39 7.11,9.79 7.34,9.23L16.11,18H7M10,21H14A2,2 0 0,1 12,23A2,2 0 0,1 10,21M8.29,5.09C8.82,4.75 9.4,4.5 10,4.29C10,4.19 10,4.1 10,4A2,2 0 0,1 12,2A2,2 0 0,1 14,4C14,4.1 14,4.19 14,4.29C16.97,5.17 19,7.9 19,11V15.8L17,13.8V11A5,5 0 0,0 12,6C11.22,6 10.45,6.2 9.76,6.56L8.29,5.09Z",I2="M10 21H14C14 22.1 13.1 23 12 23S10 22.1 10 21M21 19V20H3V19L5 17V11C5 7.9 7 5.2 10 4.3V4C10 2.9 10.9 2 12 2S14 2.9 14 4V4.3C17 5.2 19 7.9 19 11V17L21 19M17 11C17 8.2 14.8 6 12 6S7 8.2 7 11V18H17V11Z",N3="M20.71,4.63L19.37,3.29C19,2.9 18.35,2.9 17.96,3.29L9,12.25L11.75,15L20.71,6.04C21.1,5.65 21.1,5 20.71,4.63M7,14A3,3 0 0,0 4,17C4,18.31 2.84,19 2,19C2.92,20.22 4.5,21 6,21A4,4 0 0,0 10,17A3,3 0 0,0 7,14Z",I3="M15,13H16.5V15.82L18.94,17.23L18.19,18.53L15,16.69V13M19,8H5V19H9.67C9.24,18.09 9,17.07 9,16A7,7 0 0,1 16,9C17.07,9 18.09,9.24 19,9.67V8M5,21C3.89,21 3,20.1 3,19V5C3,3.89 3.89,3 5,3H6V1H8V3H16V1H18V3H19A2,2 0 0,1 21,5V11.1C22.24,12.36 23,14.09 23,16A7,7 0 0,1 16,23C14.09,23 12.36,22.24 11.1,21H5M16,11.15A4.85,4.85 0 0,0 11.15,16C11.15,18.68 13.32,20.85 16,20.85A4.85,4.85 0 0,0 20.85,16C20.85,13.32 18.68,11.15 16,11.15Z",W3="M12 12H17V17H12V12M19 3H18V1H16V3H8V1H6V3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3M19 5V7H5V5H19M5 19V9H19V19H5Z",N5="M12 2C17.5 2 22 6.5 22 12S17.5 22 12 22 2 17.5 2 12 6.5 2 12 2M12 4C10.1 4 8.4 4.6 7.1 5.7L18.3 16.9C19.3 15.5 20 13.8 20 12C20 7.6 16.4 4 12 4M16.9 18.3L5.7 7.1C4.6 8.4 4 10.1 4 12C4 16.4 7.6 20 12 20C13.9 20 15.6 19.4 16.9 18.3Z",U3="M12,3C6.5,3 2,6.58 2,11C2.05,13.15 3.06,15.17 4.75,16.5C4.75,17.1 4.33,18.67 2,21C4.37,20.89 6.64,20 8.47,18.5C9.61,18.83 10.81,19 12,19C17.5,19 22,15.42 22,11C22,6.58 17.5,3 12,3M12,17C7.58,17 4,14.31 4,11C4,7.69 7.58,5 12,5C16.42,5 20,7.69 20,11C20,14.31 16.42,17 12,17Z",W2="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",z3="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z",q1="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z",G3="M7.41,15.41L12,10.83L16.59,15.41L18,14L12,8L6,14L7.41,15.41Z",Q3="M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z",d1="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",q3="M20,19V7H4V19H20M20,3A2,2 0 0,1 22,5V19A2,2 0 0,1 20,21H4A2,2 0 0,1 2,19V5C2,3.89 2.9,3 4,3H20M13,17V15H18V17H13M9.58,13L5.57,9H8.4L11.7,12.3C12.09,12.69 12.09,13.33 11.7,13.72L8.42,17H5.59L9.58,13Z",I5="M9 4L11.5 9.5L17 12L11.5 14.5L9 20L6.5 14.5L1 12L6.5 9.5L9 4M9 8.83L8 11L5.83 12L8 13L9 15.17L10 13L12.17 12L10 11L9 8.83M19 9L17.74 6.26L15 5L17.74 3.75L19 1L20.25 3.75L23 5L20.25 6.26L19 9M19 23L17.74 20.26L15 19L17.74 17.75L19 15L20.25 17.75L23 19L20.25 20.26L19 23Z",j3="M2.39 1.73L1.11 3L4.21 6.1C4.08 6.39 4 6.69 4 7V17C4 19.21 7.59 21 12 21C14.3 21 16.38 20.5 17.84 19.73L20.84 22.73L22.11 21.46L2.39 1.73M6 9.64C6.76 10.07 7.7 10.42 8.76 10.65L12.11 14C12.07 14 12.04 14 12 14C9.58 14 7.3 13.4 6 12.45V9.64M12 19C8.13 19 6 17.5 6 17V14.77C7.61 15.55 9.72 16 12 16C12.68 16 13.34 15.95 14 15.87L16.34 18.23C15.33 18.65 13.87 19 12 19M8.64 5.44L7.06 3.86C8.42 3.33 10.13 3 12 3C16.42 3 20 4.79 20 7V16.8L18 14.8V14.77L18 14.78L16.45 13.25C17.05 13.03 17.58 12.76 18 12.45V9.64C16.97 10.22 15.61 10.65 14.06 10.86L12.19 9C15.94 8.94 18 7.5 18 7C18 6.5 15.87 5 12 5C10.66 5 9.54 5.18 8.64 5.44Z",K3="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z",X3="M20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12M22,12A10,10 0 0,1 12,22A10,10 0 0,1 2,12A10,10 0 0,1 12,2A10,10 0 0,1 22,12M10,9.5C10,10.3 9.3,11 8.5,11C7.7,11 7,10.3 7,9.5C7,8.7 7.7,8 8.5,8C9.3,8 10,8.7 10,9.5M17,9.5C17,10.3 16.3,11 15.5,11C14.7,11 14,10.3 14,9.5C14,8.7 14.7,8 15.5,8C16.3,8 17,8.7 17,9.5M12,17.23C10.25,17.23 8.71,16.5 7.81,15.42L9.23,14C9.68,14.72 10.75,15.23 12,15.23C13.25,15.23 14.32,14.72 14.77,14L16.19,15.42C15.29,16.5 13.75,17.23 12,17.23Z",Y3="M12,9A3,3 0 0,1 15,12A3,3 0 0,1 12,15A3,3 0 0,1 9,12A3,3 0 0,1 12,9M12,4.5C17,4.5 21.27,7.61 23,12C21.27,16.39 17,19.5 12,19.5C7,19.5 2.73,16.39 1,12C2.73,7.61 7,4.5 12,4.5M3.18,12C4.83,15.36 8.24,17.5 12,17.5C15.76,17.5 19.17,15.36 20.82,12C19.17,8.64 15.76,6.5 12,6.5C8.24,6.5 4.83,8.64 3.18,12Z",J3="M17 4H20C21.1 4 22 4.9 22 6V8H20V6H17V4M4 8V6H7V4H4C2.9 4 2 4.9 2 6V8H4M20 16V18H17V20H20C21.1 20 22 19.1 22 18V16H20M7 18H4V16H2V18C2 19.1 2.9 20 4 20H7V18M16 10V14H8V10H16M18 8H6V16H18V8Z",C0="M13 19C13 19.34 13.04 19.67 13.09 20H4C2.9 20 2 19.11 2 18V6C2 4.89 2.89 4 4 4H10L12 6H20C21.1 6 22 6.89 22 8V13.81C21.39 13.46 20.72 13.22 20 13.09V8H4V18H13.09C13.04 18.33 13 18.66 13 19M20 18V15H18V18H15V20H18V23H20V20H23V18H20Z",U2="M12.1,18.55L12,18.65L11.89,18.55C7.14,14.24 4,11.39 4,8.5C4,6.5 5.5,5 7.5,5C9.04,5 10.54,6 11.07,7.36H12.93C13.46,6 14.96,5 16.5,5C18.5,5 20,6.5 20,8.5C20,11.39 16.86,14.24 12.1,18.55M16.5,3C14.76,3 13.09,3.81 12,5.08C10.91,3.81 9.24,3 7.5,3C4.42,3 2,5.41 2,8.5C2,12.27 5.4,15.36 10.55,20.03L12,21.35L13.45,20.03C18.6,15.36 22,12.27 22,8.5C22,5.41 19.58,3 16.5,3Z",H0="M7.5,4A5.5,5.5 0 0,0 2,9.5C2,10 2.09,10.5 2.22,11H6.3L7.57,7.63C7.87,6.83 9.05,6.75 9.43,7.63L11.5,13L12.09,11.58C12.22,11.25 12.57,11 13,11H21.78C21.91,10.5 22,10 22,9.5A5.5,5.5 0 0,0 16.5,4C14.64,4 13,4.93 12,6.34C11,4.93 9.36,4 7.5,4V4M3,12.5A1,1 0 0,0 2,13.5A1,1 0 0,0 3,14.5H5.44L11,20C12,20.9 12,20.9 13,20L18.56,14.5H21A1,1 0 0,0 22,13.5A1,1 0 0,0 21,12.5H13.4L12.47,14.8C12.07,15.81 10.92,15.67 10.55,14.83L8.5,9.5L7.54,11.83C7.39,12.21 7.05,12.5 6.6,12.5H3Z",V0="M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z",L0="M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3",e0="M24 13L20 17V14H11V12H20V9L24 13M4 20V12H1L11 3L18 9.3V10H15.79L11 5.69L6 10.19V18H16V16H18V20H4Z",r0="M15 13L11 17V14H2V12H11V9L15 13M5 20V16H7V18H17V10.19L12 5.69L7.21 10H4.22L12 3L22 12H19V20H5Z",t0="M22 20.7L3.3 2L2 3.3L3 4.3V19C3 20.1 3.9 21 5 21H19.7L20.7 22L22 20.7M5 19V6.3L12.6 13.9L11.1 15.8L9 13.1L6 17H15.7L17.7 19H5M8.8 5L6.8 3H19C20.1 3 21 3.9 21 5V17.2L19 15.2V5H8.8",M0="M12,2A7,7 0 0,1 19,9C19,11.38 17.81,13.47 16,14.74V17A1,1 0 0,1 15,18H9A1,1 0 0,1 8,17V14.74C6.19,13.47 5,11.38 5,9A7,7 0 0,1 12,2M9,21V20H15V21A1,1 0 0,1 14,22H10A1,1 0 0,1 9,21M12,4A5,5 0 0,0 7,9C7,11.05 8.23,12.81 10,13.58V16H14V13.58C15.77,12.81 17,11.05 17,9A5,5 0 0,0 12,4Z",i0="M11 15H6L13 1V9H18L11 23V15Z",M1="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",o0="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z",a0="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",z2="M19,13H5V11H19V13Z",A0="M17,4V10L15,8L13,10V4H9V20H19V4H17M3,7V5H5V4C5,2.89 5.9,2 7,2H19C20.05,2 21,2.95 21,4V20C21,21.05 20.05,22 19,22H7C5.95,22 5,21.05 5,20V19H3V17H5V13H3V11H5V7H3M5,5V7H7V5H5M5,19H7V17H5V19M5,13H7V11H5V13Z",n0="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",d0="M8,6.2V4H7V2H17V4H16V12L18,14V16H17.8L14,12.2V4H10V8.2L8,6.2M20,20.7L18.7,22L12.8,16.1V22H11.2V16H6V14L8,12V11.3L2,5.3L3.3,4L20,20.7M8.8,14H10.6L9.7,13.1L8.8,14Z",W5="M16,12V4H17V2H7V4H8V12L6,14V16H11.2V22H12.8V16H18V14L16,12M8.8,14L10,12.8V4H14V12.8L15.2,14H8.8Z",m0="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",p0="M22.11 21.46L2.39 1.73L1.11 3L6.25 8.14C6.1 8.41 6 8.7 6 9V14.5L9.5 18V21H14.5V18L15.31 17.2L20.84 22.73L22.11 21.46M13.09 16.59L12.67 17H11.33L10.92 16.59L8 13.67V9.89L13.89 15.78L13.09 16.59M12.2 9L10.2 7H14V3H16V7C17 7 18 8 18 9V14.5L17.85 14.65L16 12.8V9.09C16 9.06 15.95 9 15.92 9H12.2M10 6.8L8 4.8V3H10V6.8Z",s0="M22,13.5C22,15.26 20.7,16.72 19,16.96V20A2,2 0 0,1 17,22H13.2V21.7A2.7,2.7 0 0,0 10.5,19C9,19 7.8,20.21 7.8,21.7V22H4A2,2 0 0,1 2,20V16.2H2.3C3.79,16.2 5,15 5,13.5C5,12 3.79,10.8 2.3,10.8H2V7A2,2 0 0,1 4,5H7.04C7.28,3.3 8.74,2 10.5,2C12.26,2 13.72,3.3 13.96,5H17A2,2 0 0,1 19,7V10.04C20.7,10.28 22,11.74 22,13.5M17,15H18.5A1.5,1.5 0 0,0 20,13.5A1.5,1.5 0 0,0 18.5,12H17V7H12V5.5A1.5,1.5 0 0,0 10.5,4A1.5,1.5 0 0,0 9,5.5V7H4V9.12C5.76,9.8 7,11.5 7,13.5C7,15.5 5.75,17.2 4,17.88V20H6.12C6.8,18.25 8.5,17 10.5,17C12.5,17 14.2,18.25 14.88,20H17V15Z",l0="M2,21L23,12L2,3V10L17,12L2,14V21Z",v0="M23,4.1V2.3L21.2,2.1C21.1,2.1 20.5,2 19.5,2C15.4,2 12.4,3.2 10.7,5.3C9.4,4.5 7.6,4 5.5,4C4.5,4 3.8,4.1 3.8,4.1L1.9,4.4L2,6.1C2.1,9.1 3.6,14.8 8.8,14.8C8.9,14.8 8.9,14.8 9,14.8V18.2C5.2,18.7 2,20 2,20V22H22V20C22,20 18.8,18.7 15,18.2V15C21.3,14.9 23,7.8 23,4.1M12,18C11.7,18 11.3,18 11,18V12.4C11,12.4 10.8,9 8,9C8,9 9.5,9.8 9.9,12.7C9.5,12.8 9.1,12.8 8.8,12.8C4.2,12.8 4,6.1 4,6.1C4,6.1 4.6,6 5.5,6C7.4,6 10.5,6.4 11.4,9.1C11.9,4.6 17,4 19.5,4C20.4,4 21,4.1 21,4.1C21,4.1 21,13.1 14.7,13.1C14.5,13.1 14.2,13.1 14,13.1C14,11.1 16,8.1 16,8.1C13,9.1 13,13 13,13V18C12.7,18 12.3,18 12,18Z",x0="M12,6.7L13.45,10.55L17.3,12L13.45,13.45L12,17.3L10.55,13.45L6.7,12L10.55,10.55L12,6.7M12,1L9,9L1,12L9,15L12,23L15,15L23,12L15,9L12,1Z",u0="M18,18H6V6H18V18Z",c0="M3.5,19A1.5,1.5 0 0,1 5,20.5A1.5,1.5 0 0,1 3.5,22A1.5,1.5 0 0,1 2,20.5A1.5,1.5 0 0,1 3.5,19M8.5,16A2.5,2.5 0 0,1 11,18.5A2.5,2.5 0 0,1 8.5,21A2.5,2.5 0 0,1 6,18.5A2.5,2.5 0 0,1 8.5,16M14.5,15C13.31,15 12.23,14.5 11.5,13.65C10.77,14.5 9.69,15 8.5,15C6.54,15 4.91,13.59 4.57,11.74C3.07,11.16 2,9.7 2,8A4,4 0 0,1 6,4L6.77,4.07C7.5,3.41 8.45,3 9.5,3C10.69,3 11.77,3.5 12.5,4.35C13.23,3.5 14.31,3 15.5,3C17.46,3 19.09,4.41 19.43,6.26C20.93,6.84 22,8.3 22,10A4,4 0 0,1 18,14L17.23,13.93C16.5,14.59 15.55,15 14.5,15M6,6A2,2 0 0,0 4,8A2,2 0 0,0 6,10C6.33,10 6.64,9.92 6.92,9.78C6.66,10.12 6.5,10.54 6.5,11A2,2 0 0,0 8.5,13C9.1,13 9.64,12.73 10,12.31V12.31L11.47,10.63L13,12.34V12.34C13.38,12.74 13.91,13 14.5,13C15.5,13 16.33,12.26 16.5,11.3C16.84,11.73 17.39,12 18,12A2,2 0 0,0 20,10A2,2 0 0,0 18,8C17.67,8 17.36,8.08 17.08,8.22C17.34,7.88 17.5,7.46 17.5,7A2,2 0 0,0 15.5,5C14.91,5 14.38,5.26 14,5.66L12.47,7.37L11,5.69V5.69C10.64,5.27 10.1,5 9.5,5C8.5,5 7.67,5.74 7.5,6.7C7.16,6.27 6.61,6 6,6M8.5,17.5A1,1 0 0,0 7.5,18.5A1,1 0 0,0 8.5,19.5A1,1 0 0,0 9.5,18.5A1,1 0 0,0 8.5,17.5Z",G2="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z",Z0="M20 8H17V6C17 4.9 16.1 4 15 4H9C7.9 4 7 4.9 7 6V8H4C2.9 8 2 8.9 2 10V20H22V10C22 8.9 21.1 8 20 8M9 6H15V8H9V6M20 18H4V15H6V16H8V15H16V16H18V15H20V18M18 13V12H16V13H8V12H6V13H4V10H20V13H18Z",U5="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z",A2="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z",h0="M9,12C9.53,12.14 9.85,12.69 9.71,13.22L8.41,18.05C8.27,18.59 7.72,18.9 7.19,18.76C6.65,18.62 6.34,18.07 6.5,17.54L7.78,12.71C7.92,12.17 8.47,11.86 9,12M13,12C13.53,12.14 13.85,12.69 13.71,13.22L11.64,20.95C11.5,21.5 10.95,21.8 10.41,21.66C9.88,21.5 9.56,20.97 9.7,20.43L11.78,12.71C11.92,12.17 12.47,11.86 13,12M17,12C17.53,12.14 17.85,12.69 17.71,13.22L16.41,18.05C16.27,18.59 15.72,18.9 15.19,18.76C14.65,18.62 14.34,18.07 14.5,17.54L15.78,12.71C15.92,12.17 16.47,11.86 17,12M17,10V9A5,5 0 0,0 12,4C9.5,4 7.45,5.82 7.06,8.19C6.73,8.07 6.37,8 6,8A3,3 0 0,0 3,11C3,12.11 3.6,13.08 4.5,13.6V13.59C5,13.87 5.14,14.5 4.87,14.96C4.59,15.43 4,15.6 3.5,15.32V15.33C2,14.47 1,12.85 1,11A5,5 0 0,1 6,6C7,3.65 9.3,2 12,2C15.43,2 18.24,4.66 18.5,8.03L19,8A4,4 0 0,1 23,12C23,13.5 22.2,14.77 21,15.46V15.46C20.5,15.73 19.91,15.57 19.63,15.09C19.36,14.61 19.5,14 20,13.72V13.73C20.6,13.39 21,12.74 21,12A2,2 0 0,0 19,10H17Z",S0="M3,12H7A5,5 0 0,1 12,7A5,5 0 0,1 17,12H21A1,1 0 0,1 22,13A1,1 0 0,1 21,14H3A1,1 0 0,1 2,13A1,1 0 0,1 3,12M15,12A3,3 0 0,0 12,9A3,3 0 0,0 9,12H15M12,2L14.39,5.42C13.65,5.15 12.84,5 12,5C11.16,5 10.35,5.15 9.61,5.42L12,2M3.34,7L7.5,6.65C6.9,7.16 6.36,7.78 5.94,8.5C5.5,9.24 5.25,10 5.11,10.79L3.34,7M20.65,7L18.88,10.79C18.74,10 18.47,9.23 18.05,8.5C17.63,7.78 17.1,7.15 16.5,6.64L20.65,7M12.71,16.3L15.82,19.41C16.21,19.8 16.21,20.43 15.82,20.82C15.43,21.21 14.8,21.21 14.41,20.82L12,18.41L9.59,20.82C9.2,21.21 8.57,21.21 8.18,20.82C7.79,20.43 7.79,19.8 8.18,19.41L11.29,16.3C11.5,16.1 11.74,16 12,16C12.26,16 12.5,16.1 12.71,16.3Z"});var Q2,q2,z5,f0,n2,j2,S,g0,G5,Q5=l(()=>{Q2=globalThis,q2=Q2.ShadowRoot&&(Q2.ShadyCSS===void 0||Q2.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,z5=Symbol(),f0=new WeakMap,n2=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==z5)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(q2&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=f0.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&f0.set(C,H))}return H}toString(){return this.cssText}},j2=L=>new n2(typeof L=="string"?L:L+"",void 0,z5),S=(L,...H)=>{let C=L.length===1?L[0]:H.reduce((V,e,r)=>V+(t=>{if(t._$cssResult$===!0)return t.cssText;if(typeof t=="number")return t;throw Error("Value passed to 'css' function must be a 'css' function result: "+t+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(e)+L[r+1],L[0]);return new n2(C,L,z5)},g0=(L,H)=>{if(q2)L.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),e=Q2.litNonce;e!==void 0&&V.setAttribute("nonce",e),V.textContent=C.cssText,L.appendChild(V)}},G5=q2?L=>L:L=>L instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return j2(C)})(L):L});var N9,I9,W9,U9,z9,G9,K2,O0,Q9,q9,d2,m2,X2,y0,m1,p2=l(()=>{Q5();Q5();({is:N9,defineProperty:I9,getOwnPropertyDescriptor:W9,getOwnPropertyNames:U9,getOwnPropertySymbols:z9,getPrototypeOf:G9}=Object),K2=globalThis,O0=K2.trustedTypes,Q9=O0?O0.emptyScript:"",q9=K2.reactiveElementPolyfillSupport,d2=(L,H)=>L,m2={toAttribute(L,H){switch(H){case Boolean:L=L?Q9:null;break;case Object:case Array:L=L==null?L:JSON.stringify(L)}return L},fromAttribute(L,H){let C=L;switch(H){case Boolean:C=L!==null;break;case Number:C=L===null?null:Number(L);break;case Object:case Array:try{C=JSON.parse(L)}catch{C=null}}return C}},X2=(L,H)=>!N9(L,H),y0={attribute:!0,type:String,converter:m2,reflect:!1,useDefault:!1,hasChanged:X2};Symbol.metadata??=Symbol("metadata"),K2.litPropertyMetadata??=new WeakMap;m1=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=y0){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),e=this.getPropertyDescriptor(H,V,C);e!==void 0&&I9(this.prototype,H,e)}}static getPropertyDescriptor(H,C,V){let{get:e,set:r}=W9(this.prototype,H)??{get(){return this[C]},set(t){this[C]=t}};return{get:e,set(t){let M=e?.call(this);r?.call(this,t),this.requestUpdate(H,M,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??y0}static _$Ei(){if(this.hasOwnProperty(d2("elementProperties")))return;let H=G9(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(d2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(d2("properties"))){let C=this.properties,V=[...U9(C),...z9(C)];for(let e of V)this.createProperty(e,C[e])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,e]of C)this.elementProperties.set(V,e)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let e=this._$Eu(C,V);e!==void 0&&this._$Eh.set(e,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let e of V)C.unshift(G5(e))}else H!==void 0&&C.push(G5(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return g0(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),e=this.constructor._$Eu(H,V);if(e!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:m2).toAttribute(C,V.type);this._$Em=H,r==null?this.removeAttribute(e):this.setAttribute(e,r),this._$Em=null}}_$AK(H,C){let V=this.constructor,e=V._$Eh.get(H);if(e!==void 0&&this._$Em!==e){let r=V.getPropertyOptions(e),t=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:m2;this._$Em=e;let M=t.fromAttribute(C,r.type);this[e]=M??this._$Ej?.get(e)??M,this._$Em=null}}requestUpdate(H,C,V,e=!1,r){if(H!==void 0){let t=this.constructor;if(e===!1&&(r=this[H]),V??=t.getPropertyOptions(H),!((V.hasChanged??X2)(r,C)||V.useDefault&&V.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(t._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:e,wrapped:r},t){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,t??C??this[H]),r!==!0||t!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),e===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[e,r]of this._$Ep)this[e]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[e,r]of V){let{wrapped:t}=r,M=this[e];t!==!0||this._$AL.has(e)||M===void 0||this.C(e,void 0,r,M)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};m1.elementStyles=[],m1.shadowRootOptions={mode:"open"},m1[d2("elementProperties")]=new Map,m1[d2("finalized")]=new Map,q9?.({ReactiveElement:m1}),(K2.reactiveElementVersions??=[]).push("2.1.2")});function E0(L,H){if(!Y5(L)||!L.hasOwnProperty("raw"))throw Error("invalid template strings array");return w0!==void 0?w0.createHTML(H):H}function $1(L,H,C=L,V){if(H===D)return H;let e=V!==void 0?C._$Co?.[V]:C._$Cl,r=v2(H)?void 0:H._$litDirective$;return e?.constructor!==r&&(e?._$AO?.(!1),r===void 0?e=void 0:(e=new r(L),e._$AT(L,C,V)),V!==void 0?(C._$Co??=[])[V]=e:C._$Cl=e),e!==void 0&&(H=$1(L,e._$AS(L,H.values),e,V)),H}var j5,k0,Y2,w0,K5,p1,X5,j9,R1,l2,v2,Y5,$0,q5,s2,b0,T0,P1,P0,B0,F0,J5,a,e5,eC,D,p,R0,B1,D0,x2,J2,j1,F1,C5,H5,V5,L5,_0,K9,N0,e1=l(()=>{j5=globalThis,k0=L=>L,Y2=j5.trustedTypes,w0=Y2?Y2.createPolicy("lit-html",{createHTML:L=>L}):void 0,K5="$lit$",p1=`lit$${Math.random().toFixed(9).slice(2)}$`,X5="?"+p1,j9=`<${X5}>`,R1=document,l2=()=>R1.createComment(""),v2=L=>L===null||typeof L!="object"&&typeof L!="function",Y5=Array.isArray,$0=L=>Y5(L)||typeof L?.[Symbol.iterator]=="function",q5=`[ 	
\f\r]`,s2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,b0=/-->/g,T0=/>/g,P1=RegExp(`>|${q5}(?:([^\\s"'>=/]+)(${q5}*=${q5}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),P0=/'/g,B0=/"/g,F0=/^(?:script|style|textarea|title)$/i,J5=L=>(H,...C)=>({_$litType$:L,strings:H,values:C}),a=J5(1),e5=J5(2),eC=J5(3),D=Symbol.for("lit-noChange"),p=Symbol.for("lit-nothing"),R0=new WeakMap,B1=R1.createTreeWalker(R1,129);D0=(L,H)=>{let C=L.length-1,V=[],e,r=H===2?"<svg>":H===3?"<math>":"",t=s2;for(let M=0;M<C;M++){let i=L[M],o,A,n=-1,d=0;for(;d<i.length&&(t.lastIndex=d,A=t.exec(i),A!==null);)d=t.lastIndex,t===s2?A[1]==="!--"?t=b0:A[1]!==void 0?t=T0:A[2]!==void 0?(F0.test(A[2])&&(e=RegExp("</"+A[2],"g")),t=P1):A[3]!==void 0&&(t=P1):t===P1?A[0]===">"?(t=e??s2,n=-1):A[1]===void 0?n=-2:(n=t.lastIndex-A[2].length,o=A[1],t=A[3]===void 0?P1:A[3]==='"'?B0:P0):t===B0||t===P0?t=P1:t===b0||t===T0?t=s2:(t=P1,e=void 0);let m=t===P1&&L[M+1].startsWith("/>")?" ":"";r+=t===s2?i+j9:n>=0?(V.push(o),i.slice(0,n)+K5+i.slice(n)+p1+m):i+p1+(n===-2?M:m)}return[E0(L,r+(L[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},x2=class L{constructor({strings:H,_$litType$:C},V){let e;this.parts=[];let r=0,t=0,M=H.length-1,i=this.parts,[o,A]=D0(H,C);if(this.el=L.createElement(o,V),B1.currentNode=this.el.content,C===2||C===3){let n=this.el.content.firstChild;n.replaceWith(...n.childNodes)}for(;(e=B1.nextNode())!==null&&i.length<M;){if(e.nodeType===1){if(e.hasAttributes())for(let n of e.getAttributeNames())if(n.endsWith(K5)){let d=A[t++],m=e.getAttribute(n).split(p1),c=/([.?@])?(.*)/.exec(d);i.push({type:1,index:r,name:c[2],strings:m,ctor:c[1]==="."?C5:c[1]==="?"?H5:c[1]==="@"?V5:F1}),e.removeAttribute(n)}else n.startsWith(p1)&&(i.push({type:6,index:r}),e.removeAttribute(n));if(F0.test(e.tagName)){let n=e.textContent.split(p1),d=n.length-1;if(d>0){e.textContent=Y2?Y2.emptyScript:"";for(let m=0;m<d;m++)e.append(n[m],l2()),B1.nextNode(),i.push({type:2,index:++r});e.append(n[d],l2())}}}else if(e.nodeType===8)if(e.data===X5)i.push({type:2,index:r});else{let n=-1;for(;(n=e.data.indexOf(p1,n+1))!==-1;)i.push({type:7,index:r}),n+=p1.length-1}r++}}static createElement(H,C){let V=R1.createElement("template");return V.innerHTML=H,V}};J2=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,e=(H?.creationScope??R1).importNode(C,!0);B1.currentNode=e;let r=B1.nextNode(),t=0,M=0,i=V[0];for(;i!==void 0;){if(t===i.index){let o;i.type===2?o=new j1(r,r.nextSibling,this,H):i.type===1?o=new i.ctor(r,i.name,i.strings,this,H):i.type===6&&(o=new L5(r,this,H)),this._$AV.push(o),i=V[++M]}t!==i?.index&&(r=B1.nextNode(),t++)}return B1.currentNode=R1,e}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},j1=class L{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,e){this.type=2,this._$AH=p,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=e,this._$Cv=e?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=$1(this,H,C),v2(H)?H===p||H==null||H===""?(this._$AH!==p&&this._$AR(),this._$AH=p):H!==this._$AH&&H!==D&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):$0(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==p&&v2(this._$AH)?this._$AA.nextSibling.data=H:this.T(R1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,e=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=x2.createElement(E0(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===e)this._$AH.p(C);else{let r=new J2(e,this),t=r.u(this.options);r.p(C),this.T(t),this._$AH=r}}_$AC(H){let C=R0.get(H.strings);return C===void 0&&R0.set(H.strings,C=new x2(H)),C}k(H){Y5(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,e=0;for(let r of H)e===C.length?C.push(V=new L(this.O(l2()),this.O(l2()),this,this.options)):V=C[e],V._$AI(r),e++;e<C.length&&(this._$AR(V&&V._$AB.nextSibling,e),C.length=e)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=k0(H).nextSibling;k0(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},F1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,e,r){this.type=1,this._$AH=p,this._$AN=void 0,this.element=H,this.name=C,this._$AM=e,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=p}_$AI(H,C=this,V,e){let r=this.strings,t=!1;if(r===void 0)H=$1(this,H,C,0),t=!v2(H)||H!==this._$AH&&H!==D,t&&(this._$AH=H);else{let M=H,i,o;for(H=r[0],i=0;i<r.length-1;i++)o=$1(this,M[V+i],C,i),o===D&&(o=this._$AH[i]),t||=!v2(o)||o!==this._$AH[i],o===p?H=p:H!==p&&(H+=(o??"")+r[i+1]),this._$AH[i]=o}t&&!e&&this.j(H)}j(H){H===p?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},C5=class extends F1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===p?void 0:H}},H5=class extends F1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==p)}},V5=class extends F1{constructor(H,C,V,e,r){super(H,C,V,e,r),this.type=5}_$AI(H,C=this){if((H=$1(this,H,C,0)??p)===D)return;let V=this._$AH,e=H===p&&V!==p||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,r=H!==p&&(V===p||e);e&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},L5=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){$1(this,H)}},_0={M:K5,P:p1,A:X5,C:1,L:D0,R:J2,D:$0,V:$1,I:j1,H:F1,N:H5,U:V5,B:C5,F:L5},K9=j5.litHtmlPolyfillSupport;K9?.(x2,j1),(j5.litHtmlVersions??=[]).push("3.3.3");N0=(L,H,C)=>{let V=C?.renderBefore??H,e=V._$litPart$;if(e===void 0){let r=C?.renderBefore??null;V._$litPart$=e=new j1(H.insertBefore(l2(),r),r,void 0,C??{})}return e._$AI(L),e}});var C3,Z1,X9,I0=l(()=>{p2();p2();e1();e1();C3=globalThis,Z1=class extends m1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=N0(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return D}};Z1._$litElement$=!0,Z1.finalized=!0,C3.litElementHydrateSupport?.({LitElement:Z1});X9=C3.litElementPolyfillSupport;X9?.({LitElement:Z1});(C3.litElementVersions??=[]).push("4.2.2")});var W0=l(()=>{});var b=l(()=>{p2();e1();I0();W0()});var _,U0=l(()=>{_=L=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(L,H)}):customElements.define(L,H)}});function O(L){return(H,C)=>typeof C=="object"?J9(L,H,C):((V,e,r)=>{let t=e.hasOwnProperty(r);return e.constructor.createProperty(r,V),t?Object.getOwnPropertyDescriptor(e,r):void 0})(L,H,C)}var Y9,J9,H3=l(()=>{p2();Y9={attribute:!0,type:String,converter:m2,reflect:!1,hasChanged:X2},J9=(L=Y9,H,C)=>{let{kind:V,metadata:e}=C,r=globalThis.litPropertyMetadata.get(e);if(r===void 0&&globalThis.litPropertyMetadata.set(e,r=new Map),V==="setter"&&((L=Object.create(L)).wrapped=!0),r.set(C.name,L),V==="accessor"){let{name:t}=C;return{set(M){let i=H.get.call(this);H.set.call(this,M),this.requestUpdate(t,i,L,!0,M)},init(M){return M!==void 0&&this.C(t,void 0,L,M),M}}}if(V==="setter"){let{name:t}=C;return function(M){let i=this[t];H.call(this,M),this.requestUpdate(t,i,L,!0,M)}}throw Error("Unsupported decorator location: "+V)}});function f(L){return O({...L,state:!0,attribute:!1})}var z0=l(()=>{H3();});var G0=l(()=>{});var E1,K1=l(()=>{E1=(L,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(L,H,C),C)});function u2(L,H){return(C,V,e)=>{let r=t=>t.renderRoot?.querySelector(L)??null;if(H){let{get:t,set:M}=typeof V=="object"?C:e??(()=>{let i=Symbol();return{get(){return this[i]},set(o){this[i]=o}}})();return E1(C,V,{get(){let i=t.call(this);return i===void 0&&(i=r(this),(i!==null||this.hasUpdated)&&M.call(this,i)),i}})}return E1(C,V,{get(){return r(this)}})}}var Q0=l(()=>{K1();});var q0=l(()=>{K1();});var j0=l(()=>{K1();});var K0=l(()=>{K1();});var X0=l(()=>{K1();});var P=l(()=>{U0();H3();z0();G0();Q0();q0();j0();K0();X0()});var U,X,q,s1=l(()=>{U={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},X=L=>(...H)=>({_$litDirective$:L,values:H}),q=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}}});var C6,Y0,r5,J0,X1,h1,H6,Y1,C7,t5,c2=l(()=>{e1();({I:C6}=_0),Y0=L=>L,r5=L=>L.strings===void 0,J0=()=>document.createComment(""),X1=(L,H,C)=>{let V=L._$AA.parentNode,e=H===void 0?L._$AB:H._$AA;if(C===void 0){let r=V.insertBefore(J0(),e),t=V.insertBefore(J0(),e);C=new C6(r,t,L,L.options)}else{let r=C._$AB.nextSibling,t=C._$AM,M=t!==L;if(M){let i;C._$AQ?.(L),C._$AM=L,C._$AP!==void 0&&(i=L._$AU)!==t._$AU&&C._$AP(i)}if(r!==e||M){let i=C._$AA;for(;i!==r;){let o=Y0(i).nextSibling;Y0(V).insertBefore(i,e),i=o}}}return C},h1=(L,H,C=L)=>(L._$AI(H,C),L),H6={},Y1=(L,H=H6)=>L._$AH=H,C7=L=>L._$AH,t5=L=>{L._$AR(),L._$AA.remove()}});var M5,H7=l(()=>{e1();s1();c2();M5=X(class extends q{constructor(){super(...arguments),this.key=p}render(L,H){return this.key=L,H}update(L,[H,C]){return H!==this.key&&(Y1(L),this.key=H),C}})});var V3=l(()=>{H7()});function V6(L){this._$AN!==void 0?(i5(this),this._$AM=L,V7(this)):this._$AM=L}function L6(L,H=!1,C=0){let V=this._$AH,e=this._$AN;if(e!==void 0&&e.size!==0)if(H)if(Array.isArray(V))for(let r=C;r<V.length;r++)Z2(V[r],!1),i5(V[r]);else V!=null&&(Z2(V,!1),i5(V));else Z2(this,L)}var Z2,i5,V7,e6,o5,L7=l(()=>{c2();s1();s1();Z2=(L,H)=>{let C=L._$AN;if(C===void 0)return!1;for(let V of C)V._$AO?.(H,!1),Z2(V,H);return!0},i5=L=>{let H,C;do{if((H=L._$AM)===void 0)break;C=H._$AN,C.delete(L),L=H}while(C?.size===0)},V7=L=>{for(let H;H=L._$AM;L=H){let C=H._$AN;if(C===void 0)H._$AN=C=new Set;else if(C.has(L))break;C.add(L),e6(H)}};e6=L=>{L.type==U.CHILD&&(L._$AP??=L6,L._$AQ??=V6)},o5=class extends q{constructor(){super(...arguments),this._$AN=void 0}_$AT(H,C,V){super._$AT(H,C,V),V7(this),this.isConnected=H._$AU}_$AO(H,C=!0){H!==this.isConnected&&(this.isConnected=H,H?this.reconnected?.():this.disconnected?.()),C&&(Z2(this,H),i5(this))}setValue(H){if(r5(this._$Ct))this._$Ct._$AI(H,this);else{let C=[...this._$Ct._$AH];C[this._$Ci]=H,this._$Ct._$AI(C,this,0)}}disconnected(){}reconnected(){}}});var L3,J1,e7=l(()=>{e1();L7();s1();L3=new WeakMap,J1=X(class extends o5{render(L){return p}update(L,[H]){let C=H!==this.G;return C&&this.rt(void 0),(C||this.lt!==this.ct)&&(this.G=H,this.ht=L.options?.host,this.rt(this.ct=L.element)),p}rt(L){if(this.G!==void 0)if(this.isConnected||(L=void 0),typeof this.G=="function"){let H=this.ht??globalThis,C=L3.get(H);C===void 0&&(C=new WeakMap,L3.set(H,C)),C.get(this.G)!==void 0&&this.G.call(this.ht,void 0),C.set(this.G,L),L!==void 0&&this.G.call(this.ht,L)}else this.G.value=L}get lt(){return typeof this.G=="function"?L3.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}})});var a5=l(()=>{e7()});var r7,Y,t7=l(()=>{e1();s1();c2();r7=(L,H,C)=>{let V=new Map;for(let e=H;e<=C;e++)V.set(L[e],e);return V},Y=X(class extends q{constructor(L){if(super(L),L.type!==U.CHILD)throw Error("repeat() can only be used in text expressions")}dt(L,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let e=[],r=[],t=0;for(let M of L)e[t]=V?V(M,t):t,r[t]=C(M,t),t++;return{values:r,keys:e}}render(L,H,C){return this.dt(L,H,C).values}update(L,[H,C,V]){let e=C7(L),{values:r,keys:t}=this.dt(H,C,V);if(!Array.isArray(e))return this.ut=t,r;let M=this.ut??=[],i=[],o,A,n=0,d=e.length-1,m=0,c=r.length-1;for(;n<=d&&m<=c;)if(e[n]===null)n++;else if(e[d]===null)d--;else if(M[n]===t[m])i[m]=h1(e[n],r[m]),n++,m++;else if(M[d]===t[c])i[c]=h1(e[d],r[c]),d--,c--;else if(M[n]===t[c])i[c]=h1(e[n],r[c]),X1(L,i[c+1],e[n]),n++,c--;else if(M[d]===t[m])i[m]=h1(e[d],r[m]),X1(L,e[n],e[d]),d--,m++;else if(o===void 0&&(o=r7(t,m,c),A=r7(M,n,d)),o.has(M[n]))if(o.has(M[d])){let x=A.get(t[m]),v=x!==void 0?e[x]:null;if(v===null){let u=X1(L,e[n]);h1(u,r[m]),i[m]=u}else i[m]=h1(v,r[m]),X1(L,e[n],v),e[x]=null;m++}else t5(e[d]),d--;else t5(e[n]),n++;for(;m<=c;){let x=X1(L,i[c+1]);h1(x,r[m]),i[m++]=x}for(;n<=d;){let x=e[n++];x!==null&&t5(x)}return this.ut=t,Y1(L,i),D}})});var D1=l(()=>{t7()});var M7,r6,W,i7=l(()=>{e1();s1();M7="important",r6=" !"+M7,W=X(class extends q{constructor(L){if(super(L),L.type!==U.ATTRIBUTE||L.name!=="style"||L.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(L){return Object.keys(L).reduce((H,C)=>{let V=L[C];return V==null?H:H+`${C=C.includes("-")?C:C.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${V};`},"")}update(L,[H]){let{style:C}=L.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(H)),this.render(H);for(let V of this.ft)H[V]==null&&(this.ft.delete(V),V.includes("-")?C.removeProperty(V):C[V]=null);for(let V in H){let e=H[V];if(e!=null){this.ft.add(V);let r=typeof e=="string"&&e.endsWith(r6);V.includes("-")||r?C.setProperty(V,r?e.slice(0,-11):e,r?M7:""):C[V]=e}}return D}})});var C2=l(()=>{i7()});function a7(L,H){let C=r=>{r.setCustomValidity(H());let t=()=>r.setCustomValidity("");for(let M of["input","blur"])r.addEventListener(M,t,{once:!0})},V=({target:r})=>o7(r)&&C(r),e=r=>{let t=[...r.target.querySelectorAll("[required]")].find(o7);t&&(r.preventDefault(),r.stopPropagation(),C(t),t.reportValidity())};L.addEventListener("invalid",V,{capture:!0}),L.addEventListener("submit",e,{capture:!0})}var o7,A7=l(()=>{"use strict";o7=L=>L.required&&["text","textarea"].includes(L.type)&&!L.value.trim()});var A5,n7=l(()=>{A5={en:{"common.span.overnight":"{length}, into the next day","common.span.unlikely":"{length}, into the next day. Are From and Until the right way round?","memory.subject":"This name only gathers the memories below. Open one to correct or forget it.","soul.drop":"Undo: {habit}","soul.drop_question":"Undo this habit? Tomte stops following it.","dream.title":"Dream","dream.description":"The pictures of Tomte's dreams, and its journal.","dream.editor.nights":"Nights to show","dream.editor.journal":"Show the journal and reactions","dream.dreaming":"Dreaming, {share}","dream.empty":"No dreams yet","dream.empty_hint":"Tell Tomte something about the household today. It dreams in the quiet hours, and there will be a picture in the morning.","dream.no_picture":"This dream has no picture. Pictures come only from what the whole household knows.","dream.generated":"made by an image generator","dream.painting":"The paint is still drying…","dream.gallery":"Gallery","dream.meanings":"What it stands for","dream.journal":"Journal","dream.correct":"Correct this entry","dream.correction":"Correction","dream.what_is_true":"What is true?","dream.correction_hint":"The whole household will see this.","dream.strikes":"How does it strike you?","dream.feelings.lovely":"Lovely","dream.feelings.funny":"Funny","dream.feelings.puzzling":"Puzzling","dream.feelings.gloomy":"Gloomy","dream.words":"A few words, if you like","dream.share":"Share with the household","dream.share_hint":"Only then can it shape the next pictures.","dream.send":"Tell Tomte","dream.opinion":"Tomte's own opinion","dream.opinion_looked":"Tomte's own opinion, after looking at it","dream.score":"Known by heart","dream.score_hint":"The regeneration score: how many of its earlier answers Tomte can still give.","dream.score_unknown":"It is measured once Tomte has answered a question from memory.","dream.undo":"Undo the last night","dream.keep":"Keep it","dream.undone":"The last night was undone","dream.undo_question":"Undo the night of {date}? Its picture, its journal and all that it changed are taken back, for everyone.","dream.symbols.fox":"Fox","dream.symbols.cat":"Cat","dream.symbols.dog":"Dog","dream.symbols.hare":"Hare","dream.symbols.owl":"Owl","dream.symbols.deer":"Deer","dream.symbols.horse":"Horse","dream.symbols.swan":"Swan","dream.symbols.whale":"Whale","dream.symbols.boat":"Boat","dream.symbols.balloon":"Balloon","dream.symbols.key":"Key","dream.symbols.book":"Book","dream.symbols.letter":"Letter","dream.symbols.teapot":"Teapot","dream.symbols.cake":"Cake","dream.symbols.apple":"Apple","dream.symbols.flower":"Flower","dream.symbols.mushroom":"Mushroom","dream.symbols.tower":"Tower","dream.symbols.telescope":"Telescope","dream.symbols.fiddle":"Fiddle","dream.symbols.yarn":"Yarn","dream.symbols.gift":"Gift","dream.symbols.candle":"Candle","dream.symbols.clock":"Clock","dream.symbols.umbrella":"Umbrella","dream.symbols.bicycle":"Bicycle","dream.symbols.door":"Door","dream.symbols.window":"Window","dream.symbols.lamp":"Lamp","dream.symbols.fridge":"Fridge","dream.symbols.sock":"Sock","dream.symbols.plate":"Plate","dream.symbols.bell":"Bell","common.blank":"Write a few words first.","common.gone":"That is no longer there.","common.unfit":"Tomte cannot use that. Check what you entered.","common.did_not_work":"That did not work. Try again in a moment.","common.no_answer":"Tomte is not answering. Try again in a moment.","common.late":"Tomte did not answer in time. It may still get to it.","common.title":"Title","common.loading":"Loading","common.failed":"This could not be loaded","common.try_again":"Try again","common.open_settings":"Open settings","common.unauthorized":"Your account is not allowed to do this.","common.no_connection":"Home Assistant cannot be reached. Try again in a moment.","common.close":"Close","common.cancel":"Cancel","common.save":"Save","common.undo":"Undo","common.private":"Only you","common.offline.title":"Tomte is not answering","common.offline.admin":"Check that the Tomte add-on or container is running. This card comes back by itself, and alarms still get through.","common.offline.user":"This card comes back by itself, and alarms still get through. If it takes long, tell whoever looks after Home Assistant.","common.missing.title":"Tomte is not set up","common.missing.admin":"Add or enable the Tomte integration, and this card fills by itself.","common.missing.user":"Ask whoever looks after Home Assistant to set Tomte up.","common.more":"{count} more","common.fewer":"Fewer","common.from":"From","common.until":"Until","memory.title":"Memory","memory.description":"All that Tomte remembers and you may see, as a sky of stars. Search it, ask why, and correct or forget.","memory.editor.limit":"Most memories in view","memory.editor.height":"Height of the sky","memory.editor.labels":"Show names","memory.count":{one:"{count} memory",other:"{count} memories"},"memory.count_of_more":{one:"{count} in view; search finds more",other:"{count} in view; search finds more"},"memory.search":"Search memories","memory.found":{one:"{count} memory found",other:"{count} memories found"},"memory.none":"Nothing that you may see has these words. Try others.","memory.close":"Nothing that you may see has these words. Closest in meaning:","memory.sky":"Map of memories. The arrow keys move between them, Enter opens one, and plus and minus zoom.","memory.fit":"Fit to view","memory.zoom_in":"Zoom in","memory.zoom_out":"Zoom out","memory.key":"Size is importance, glow is freshness, color is theme","memory.empty.title":"Nothing remembered yet","memory.empty.hint":"Tell Tomte something like “Remember that the spare key is in the blue flowerpot”, and it appears here.","memory.away.title":"The memory graph is away","memory.away.hint":"The graph store is not answering, so only saved and taught texts show. Nothing is lost, and search still works.","memory.marks.scar":"Contradiction","memory.marks.archived":"No longer true","memory.marks.faded":"Faded","memory.marks.private":"Only you","memory.marks.pinned":"Pinned","memory.marks.taught":"Taught text","memory.kind.person":"Someone","memory.kind.place":"Place","memory.kind.thing":"Thing","memory.kind.topic":"Topic","memory.kind.event":"Event","memory.kind.goal":"Goal","memory.kind.preference":"Preference","memory.kind.belief":"Belief","memory.kind.trait":"Trait","memory.kind.scar":"Contradiction","memory.kind.saved":"Saved on request","memory.kind.taught":"Taught text","memory.kind.said":"From a conversation","memory.kind.seen":"Seen by a camera","memory.household":"Whole household","memory.guess":"A guess","memory.until":"True until {date}","memory.why":"Why","memory.source":"Source","memory.someone":"Someone at home","memory.more_sources":{one:"And {count} more passage",other:"And {count} more passages"},"memory.links":"Connected","memory.to.because":"A reason for this","memory.to.in_order_to":"What this is for","memory.to.part_of":"This is part of it","memory.to.makes_up_for":"This makes up for it","memory.to.hinders":"This stands in its way","memory.to.related_to":"Related","memory.to.replaces":"What was believed before","memory.to.ties":"One side of this","memory.from.because":"Because of this","memory.from.in_order_to":"A step toward this","memory.from.part_of":"Part of this","memory.from.makes_up_for":"Makes up for this","memory.from.hinders":"Stands in the way","memory.from.related_to":"Related","memory.from.replaces":"What replaced this","memory.from.ties":"A contradiction about this","memory.do.correct":"Correct","memory.do.pin":"Pin","memory.do.unpin":"Unpin","memory.do.share":"Share","memory.do.forget":"Forget","memory.ask.share":"Share this with the whole household? They get a copy of the words above, and nothing else of your conversation.","memory.ask.share_text":"Share this with the whole household? They get a copy of the whole text.","memory.ask.forget":"Forget this for good? Its source is erased too, with all that rests on it: other facts, reminders, journal entries and pictures. What it replaced holds again. This cannot be undone.","memory.form.text":"What is true","memory.form.name":"Short name","memory.form.private":"The old version stays, marked as no longer true. Only you see both.","memory.form.household":"The old version stays, marked as no longer true. The whole household sees your words.","noticed.title":"Noticed","noticed.description":"What Tomte has noticed about the home lately, and its weekly note, each with a small plot.","noticed.editor.observations":"Observations to show","noticed.empty":"Nothing noticed lately","noticed.empty_hint":"Each evening Tomte compares the last days with the home's own past. The first findings come after about three days.","noticed.grounds":"How Tomte knows","noticed.week":"The week from {date}","noticed.kinds.window":"An open window","noticed.kinds.fridge":"The fridge","noticed.kinds.standby":"Standby power","noticed.kinds.silent_sensor":"A silent sensor","noticed.kinds.late_start":"A late start","noticed.kinds.routine":"A routine has moved","noticed.kinds.first_week":"First findings","noticed.kinds.offer":"Tomte offered","noticed.kinds.plug":"Tomte asked","noticed.kinds.new_habit":"Tomte asked","noticed.kinds.record":"A record","noticed.kinds.finding":"A way of the house","noticed.measures.minutes":"Time with movement, each day","noticed.measures.hourly":"Time with activity at each hour, over all the days","noticed.measures.clock":"Time of day, each day","noticed.measures.opened":"Times opened, each day","noticed.measures.used":"Times used, each day","noticed.measures.heard":"Times heard from, each day","noticed.measures.together":"Times used together, each day","noticed.measures.first":"Days on which it came first","noticed.measures.on":"Time switched on, each day","noticed.measures.running":"Time running, each day","noticed.measures.open":"Time open","noticed.measures.percent":"Share of each day that it ran","noticed.measures.watts":"Power at rest, each day","noticed.usual":"Usual: {value}","noticed.recent":"Lately: {value}","noticed.weekdays":"Weekdays: {value}","noticed.weekends":"Weekends: {value}","noticed.not_counted":"not counted","noticed.watts":"{value} W","settings.noticed.window":"A window open to the heating, rain or frost","settings.noticed.fridge":"A fridge that runs longer","settings.noticed.standby":"A rising standby load","settings.noticed.silent_sensor":"An everyday sensor gone silent","settings.noticed.routine":"A routine that has moved","settings.noticed.first_week":"The first week's findings","settings.noticed.weekly":"The weekly note","settings.noticed.offer":"Offers to take a daily chore over","settings.noticed.plug":"Questions about unnamed plugs","settings.noticed.new_habit":"Questions about new habits","settings.noticed.record":"Records","settings.noticed.finding":"The ways of the house","settings.routines.name":"Let the others hear of the house's routines","settings.routines.hint":"When the house gets up, goes out and settles can give away your day. Tomte tells someone of it only if all who live with them agree.","panel.menu":"Menu","chat.title":"Chat","chat.hello":"Hello, {name}","chat.private":"What you write here stays between you and Tomte, unless you ask it to share.","chat.openers.remember":"Remember that","chat.openers.remind":"Remind me","chat.openers.recall":"What do you know about","chat.write":"Write to Tomte","chat.send":"Send","chat.thinking":"Thinking…","chat.stop":"Stop","preview.title":"Preview","preview.about":"Tomte goes over your home's recent history with today's settings, and shows what it would have said. Nothing is sent.","preview.span":"How far back","preview.days":{one:"{count} day",other:"{count} days"},"preview.run":"Show me","preview.summary":{one:"In {period}, Tomte would have sent {count} message.",other:"In {period}, Tomte would have sent {count} messages."},"preview.kinds.sent":"Would be sent","preview.kinds.silent":"Would be sent without a sound","preview.kinds.urgent":"Would go to everyone at once","preview.kinds.held":"Would be held back","preview.calm.title":"Not a word","preview.calm.hint":"Nothing in that time needed anyone. Try going further back.","preview.no_history.title":"Too little history yet","preview.no_history.hint":"Come back when Tomte has lived with you for a few days.","settings.title":"Settings","settings.heading":"Settings for {name}","settings.talkativeness":"How much Tomte says to you","settings.levels.quiet.name":"Quiet","settings.levels.quiet.hint":"Waits longer. At most three concerns a day, and one thought of its own.","settings.levels.normal.name":"Normal","settings.levels.normal.hint":"At most six concerns a day, and three thoughts of its own.","settings.levels.chatty.name":"Chatty","settings.levels.chatty.hint":"Speaks up sooner and checks in more often, within the normal daily limits.","settings.check_ins.name":"Check in on me","settings.check_ins.hint":"After a long silence, Tomte may ask how you are.","settings.window.name":"Always quiet at set hours","settings.window.hint":"Every day, whatever Tomte has learned. Alarms still get through.","settings.watched.name":"Tell me when a routine is missed","settings.watched.hint":"Your own and the household's, never another person's.","settings.muted":"Never mentioned to you","settings.unmute":"Mention again","settings.subjects.open":"Left open","settings.subjects.unlocked":"Left unlocked","settings.subjects.battery":"Low battery","settings.subjects.routine":"A missed routine","settings.subjects.new_device":"New devices","settings.subjects.desire":"One of Tomte's questions","settings.subjects.check_in":"Check-ins","settings.subjects.message":"A message from an automation","settings.subjects.reminder":"A reminder","settings.privacy":"Privacy","settings.link_only.name":"Keep the text out of notifications","settings.link_only.hint":"Notifications cross your phone maker's servers. You get a link instead, unless it is urgent.","settings.provider.name":"Let {name} answer me","settings.provider.hint":"Your words, and the memories that they call up, leave the house for that service.","settings.training.name":"Let Tomte learn its voice from my chats","settings.training.hint":"They may be used to train the household's model, which could then repeat them to others.","settings.export.name":"Export my memories","settings.export.hint":"One file with everything that is yours.","settings.export.button":"Download","settings.erase.name":"Erase my memories","settings.erase.hint":"Tomte forgets all that is yours. Your settings stay.","settings.erase.button":"Erase","settings.erase.question":"Tomte will forget your conversations and all that it learned from them. This cannot be undone.","settings.erase.yes":"Erase for good","settings.erase.done":"Done. Tomte has forgotten all that was yours.","pulse.title":"Pulse","pulse.description":"How Tomte feels, what is on its mind, and what it said or is holding back.","pulse.editor.pressures":"Show the pressures","pulse.editor.messages":"Show thoughts and messages","pulse.moods.content":"Feeling content","pulse.moods.cheerful":"Feeling cheerful","pulse.moods.tired":"Feeling tired","pulse.moods.hurt":"Feeling hurt","pulse.alarm":"Alarm","pulse.energy":"Energy {level}","pulse.doing.watching":"Keeping an eye on the house","pulse.doing.quiet":"Keeping quiet while you rest","pulse.doing.dreaming":"Dreaming, but easy to wake","pulse.doing.hushed":"Hushed until {time}","pulse.doing.reserved":"Set not to speak first","pulse.doing.tired":"Resting to get its strength back","pulse.doing.flood":"Waiting for the house to calm down","pulse.doing.model":"Using plain words: its language model is not answering","pulse.pressures.concern":"Concern","pulse.pressures.desire":"Desire","pulse.pressures.thought":"Thought","pulse.pressures.contact":"Contact","pulse.pressures.social_debt":"Promises","pulse.toward":"{name}: {level}. Tomte acts on it at {threshold}","pulse.about.all":"When one reaches its line, Tomte thinks about speaking up.","pulse.about.concern":"Rises while something needs a person, like a door left open.","pulse.about.desire":"Rises while Tomte wants to ask or tell you something.","pulse.about.thought":"Rises with the thoughts that Tomte has not finished.","pulse.about.contact":"Rises while nobody talks to Tomte. Any word eases it.","pulse.about.social_debt":"Rises with the messages and reminders that Tomte still owes.","pulse.mind.title":"On its mind","pulse.mind.empty":"Nothing just now.","pulse.waiting.title":"Holding back","pulse.said.title":"Last said","pulse.said.empty":"Nothing yet. Tomte speaks up when something needs you.","pulse.kinds.concern":"Keeping an eye on it","pulse.kinds.desire":"Wants to bring it up","pulse.kinds.new_device":"Curious about this new device","pulse.kinds.thought":"Thinking it over","pulse.kinds.commitment":"Will remind on coming home","pulse.due.again":"Says so again at {time} if nothing changes","pulse.due.concern":"Speaks up at {time} if nothing changes","pulse.due.commitment":"Promised for {time}","pulse.tick_off":"Mark as done: {text}","pulse.for":"To {names}","reasons.spoke.urgent":"It was urgent","reasons.spoke.concern":"It needed someone","reasons.spoke.handed":"Passed on as asked","reasons.spoke.reminder":"As promised","reasons.spoke.desire":"It wanted to","reasons.spoke.contact":"It had been a while","reasons.held.scheduled":"Set for {time}","reasons.held.offline":"Cannot see the home just now","reasons.held.unreachable":"No phone to send it to","reasons.held.proactive_off":"Set not to speak first","reasons.held.hushed":"Asked to hush","reasons.held.muted":"Asked never to mention it","reasons.held.filtered":"Held by one of the home's rules","reasons.held.unavailable":"Its sensor is unavailable","reasons.held.quiet_hours":"Waits for quiet hours to end","reasons.held.below_threshold":"Asked to wait longer with this","reasons.held.budget":"Enough said for one day","reasons.held.spacing":"Spoke less than an hour before","reasons.held.unanswered":"Its last question is still unanswered","reasons.held.flood":"Too much going on at home","reasons.held.tired":"Low on energy","reasons.held.resolved":"It sorted itself out","reasons.held.expired":"No longer timely","rhythm.title":"Rhythm","rhythm.description":"The week at a glance, with quiet hours and routines that you can correct.","rhythm.editor.routines":"Show the routines","rhythm.correct":"Change quiet hours","rhythm.sources.learned":{one:"Your usual week, learned from the last day.",other:"Your usual week, learned from the last {count} days."},"rhythm.sources.learned_lately":"Your usual week, as Tomte has learned it.","rhythm.sources.learning":"Tomte needs at least four nights to learn when you sleep. Until then it keeps fixed quiet hours.","rhythm.sources.fixed":"Quiet hours are fixed. Set the quiet mode to Learned, and they follow your nights.","rhythm.sources.off":"Quiet hours are switched off, so only those that you set yourself apply.","rhythm.legend.busy":"Up and about","rhythm.legend.dot":"Routine","rhythm.legend.marked":"Set by you","rhythm.legend.quiet":"Quiet hours","rhythm.legend.unused":"Learned, not in use","rhythm.legend.now":"Now","rhythm.hours.title":"Your quiet hours, every week","rhythm.hours.days":"Days","rhythm.hours.quiet":"Keep quiet","rhythm.hours.open":"I am up","rhythm.hours.restore":"Reset","rhythm.routines":"Routines","rhythm.no_routines":"None yet. A routine appears once it has come at about the same time on four days.","rhythm.kinds.waking":"Waking","rhythm.kinds.leaving":"Leaving home","rhythm.kinds.returning":"Coming home","rhythm.kinds.bedtime":"Bedtime","rhythm.kinds.device":"Using a device","rhythm.every_day":"Every day","rhythm.moved":"Corrected","rhythm.dismissed":"Not a routine","rhythm.learned":{one:"Tomte saw it around {time}, give or take a minute.",other:"Tomte saw it around {time}, give or take {count} minutes."},"rhythm.time":"The right time","rhythm.dismiss":"Not a routine","rhythm.restore":"Reset","rhythm.not_yours":"This one is not yours to correct.","skills.title":"Skills","skills.add":"Add a skill","skills.empty":"No skills yet","skills.empty_hint":"A skill is a folder with a SKILL.md file that teaches Tomte something new. It does nothing until you approve it.","skills.too_large":"That folder is too large. A skill may have {files} files and {size} MB.","skills.approved":"Approved","skills.not_approved":"Not approved","skills.review":"Review","skills.details":"Details","skills.unreadable":"Tomte cannot read this skill: {problem}","skills.needs_shell":"This skill needs a shell, which Tomte does not have. The commands in these files will not run: {files}","skills.tools":"Tools","skills.no_tools":"None. It only gives Tomte instructions.","skills.read_only":"only reads","skills.hosts":"May contact","skills.no_hosts":"Nobody. It has no network.","skills.hosts_hint":"What people say to this skill, and what it keeps about them, can be sent there.","skills.secrets":"Secrets","skills.no_secrets":"None.","skills.secret_for":"Sent only to {hosts}. Neither the skill nor the model sees it.","skills.secret_set":"Saved","skills.secret_unset":"Not set","skills.secret_clear":"Clear","skills.signals":"May speak up about","skills.no_signals":"Nothing.","skills.files":"Files","skills.read_file":{one:"Read its {count} file",other:"Read one of its {count} files"},"skills.bound":"Approval holds for exactly these files, and any change withdraws it. Their hash:","skills.approve":"Approve","skills.revoke":"Withdraw approval","skills.remove":"Remove","skills.remove_question":"Remove {name}, with its secrets and all that it has stored for everyone? This cannot be undone.","soul.title":"Soul","soul.description":"Tomte's values over time, its habits and its parliament.","soul.editor.sittings":"Sittings to show","soul.frozen":"Values are frozen","soul.values":"Values","soul.scale":"From {date} until now. Each value began at 50, and stays between 10 and 90.","soul.names.honesty":"Honesty","soul.names.growth":"Growth","soul.names.connection":"Connection","soul.names.care":"Care","soul.up.honesty":"More weight to honesty","soul.up.growth":"More weight to growth","soul.up.connection":"More weight to connection","soul.up.care":"More weight to care","soul.down.honesty":"Less weight to honesty","soul.down.growth":"Less weight to growth","soul.down.connection":"Less weight to connection","soul.down.care":"Less weight to care","soul.puts_first.honesty":"Asking rather than guessing","soul.puts_first.growth":"Questions about goals and interests","soul.puts_first.connection":"A greeting or a check-in","soul.puts_first.care":"Asking how something went","soul.rules":"Rules that it cannot change","soul.habits":"Habits","soul.no_habits":"None yet. Tell Tomte “too long” or “no more jokes”, and it takes note.","soul.fades":"A note that fades {when}","soul.stays":"A rule that stays","soul.parliament":"Parliament","soul.no_sittings":"It has not sat yet. When a talk troubles Tomte, six inner voices weigh whether a value should change.","soul.earlier":"Earlier sittings","soul.outcomes.passed":"Passed","soul.outcomes.rejected":"Rejected","soul.outcomes.vetoed":"Vetoed","soul.outcomes.undone":"Undone","soul.withheld":"The words are not shown: they were private, or have been forgotten.","soul.unheard":"It went against Tomte's rules, so no voice was heard.","soul.voices.cautious":"The cautious","soul.voices.exact":"The exact","soul.voices.curious":"The curious","soul.voices.warm":"The warm","soul.voices.pleaser":"The pleaser","soul.voices.coward":"The coward","soul.ballots.yes":"in favour","soul.ballots.no":"against","soul.ballots.veto":"veto","soul.ballots.abstain":"abstained","soul.no_vote":"has no vote","soul.keep":"Keep it","soul.undo":"Undo this change","soul.undo_question":"Move this value back? The sitting stays on record.","settings.may_wake.name":"Wake me for these","settings.may_wake.hint":"In your quiet hours, each sounds once, as loud as an alarm and even on a muted phone. A lock, oven or iron is checked as the home falls asleep.","settings.may_wake.kinds.outside_door":"An outside door that stays open","settings.may_wake.kinds.lock":"A lock left unlocked","settings.may_wake.kinds.hot":"An oven or iron left on","settings.may_wake.kinds.fridge":"A fridge that stays open","settings.may_wake.kinds.neuron":"One of the home's own neurons","reasons.spoke.may_wake":"Chosen as worth waking for"},ru:{"common.span.overnight":"{length}, до следующего дня","common.span.unlikely":"{length}, до следующего дня. Не перепутаны ли начало и конец?","memory.subject":"Это название лишь объединяет воспоминания ниже. Откройте любое, чтобы исправить или забыть его.","soul.drop":"Отменить: {habit}","soul.drop_question":"Отменить эту привычку? Tomte перестанет ей следовать.","dream.title":"Сон","dream.description":"Картины снов Tomte и его дневник.","dream.editor.nights":"Сколько ночей показывать","dream.editor.journal":"Показывать дневник и отклики","dream.dreaming":"Видит сон, {share}","dream.empty":"Снов пока нет","dream.empty_hint":"Расскажите сегодня Tomte что-нибудь о домашних делах. В тихие часы он увидит сон, а утром здесь появится картина.","dream.no_picture":"У этого сна нет картины. Картины рождаются только из того, что знают все домашние.","dream.generated":"создано генератором изображений","dream.painting":"Краска ещё сохнет…","dream.gallery":"Галерея","dream.meanings":"Что это значит","dream.journal":"Дневник","dream.correct":"Поправить запись","dream.correction":"Поправка","dream.what_is_true":"Как было на самом деле?","dream.correction_hint":"Это увидят все домашние.","dream.strikes":"Как вам эта картина?","dream.feelings.lovely":"Красиво","dream.feelings.funny":"Забавно","dream.feelings.puzzling":"Непонятно","dream.feelings.gloomy":"Мрачно","dream.words":"Пара слов, если хотите","dream.share":"Показать всем домашним","dream.share_hint":"Только так отклик повлияет на следующие картины.","dream.send":"Сказать Tomte","dream.opinion":"Собственное мнение Tomte","dream.opinion_looked":"Собственное мнение Tomte после взгляда на картину","dream.score":"Знает наизусть","dream.score_hint":"Оценка регенерации: какую долю своих прежних ответов Tomte может повторить.","dream.score_unknown":"Оценка появится, когда Tomte ответит на вопрос по памяти.","dream.undo":"Отменить последнюю ночь","dream.keep":"Оставить","dream.undone":"Последняя ночь отменена","dream.undo_question":"Отменить эту ночь ({date})? Её картина, дневник и все изменения исчезнут для всех.","dream.symbols.fox":"Лиса","dream.symbols.cat":"Кот","dream.symbols.dog":"Пёс","dream.symbols.hare":"Заяц","dream.symbols.owl":"Сова","dream.symbols.deer":"Олень","dream.symbols.horse":"Лошадка","dream.symbols.swan":"Лебедь","dream.symbols.whale":"Кит","dream.symbols.boat":"Лодка","dream.symbols.balloon":"Воздушный шар","dream.symbols.key":"Ключ","dream.symbols.book":"Книга","dream.symbols.letter":"Письмо","dream.symbols.teapot":"Чайник","dream.symbols.cake":"Торт","dream.symbols.apple":"Яблоко","dream.symbols.flower":"Цветок","dream.symbols.mushroom":"Гриб","dream.symbols.tower":"Башня","dream.symbols.telescope":"Телескоп","dream.symbols.fiddle":"Скрипка","dream.symbols.yarn":"Клубок","dream.symbols.gift":"Подарок","dream.symbols.candle":"Свеча","dream.symbols.clock":"Часы","dream.symbols.umbrella":"Зонт","dream.symbols.bicycle":"Велосипед","dream.symbols.door":"Дверь","dream.symbols.window":"Окно","dream.symbols.lamp":"Лампа","dream.symbols.fridge":"Холодильник","dream.symbols.sock":"Носок","dream.symbols.plate":"Тарелка","dream.symbols.bell":"Колокольчик","common.blank":"Сначала напишите несколько слов.","common.gone":"Этого больше нет.","common.unfit":"Это не подходит. Проверьте, что вы ввели.","common.did_not_work":"Не получилось. Попробуйте чуть позже.","common.no_answer":"Tomte не отвечает. Попробуйте чуть позже.","common.late":"Tomte не ответил вовремя. Возможно, он ещё это сделает.","common.title":"Заголовок","common.loading":"Загрузка","common.failed":"Не удалось загрузить","common.try_again":"Повторить","common.open_settings":"Открыть настройки","common.unauthorized":"У вашей учётной записи нет на это прав.","common.no_connection":"Нет связи с Home Assistant. Попробуйте чуть позже.","common.close":"Закрыть","common.cancel":"Отмена","common.save":"Сохранить","common.undo":"Отменить","common.private":"Только вам","common.offline.title":"Tomte не отвечает","common.offline.admin":"Проверьте, запущено ли дополнение или контейнер Tomte. Карточка обновится сама, а тревоги доходят и так.","common.offline.user":"Карточка обновится сама, а тревоги доходят и так. Если это затянется, скажите тому, кто следит за Home Assistant.","common.missing.title":"Tomte не настроен","common.missing.admin":"Добавьте или включите интеграцию Tomte, и карточка заполнится сама.","common.missing.user":"Попросите того, кто следит за Home Assistant, настроить Tomte.","common.more":"Ещё {count}","common.fewer":"Свернуть","common.from":"С","common.until":"До","memory.title":"Память","memory.description":"Всё, что Tomte помнит и что вам доступно, в виде звёздного неба. Ищите, узнавайте причины, исправляйте и удаляйте.","memory.editor.limit":"Сколько воспоминаний показывать","memory.editor.height":"Высота неба","memory.editor.labels":"Показывать названия","memory.count":{one:"{count} воспоминание",few:"{count} воспоминания",other:"{count} воспоминаний"},"memory.count_of_more":{one:"Показано {count}, остальное в поиске",few:"Показано {count}, остальное в поиске",other:"Показано {count}, остальное в поиске"},"memory.search":"Поиск по памяти","memory.found":{one:"Найдено {count} воспоминание",few:"Найдено {count} воспоминания",other:"Найдено {count} воспоминаний"},"memory.none":"Среди доступного вам таких слов нет. Попробуйте другие.","memory.close":"Среди доступного вам таких слов нет. Ближе всего по смыслу:","memory.sky":"Карта воспоминаний. Стрелки переходят между ними, клавиша ввода открывает, плюс и минус меняют масштаб.","memory.fit":"Показать целиком","memory.zoom_in":"Приблизить","memory.zoom_out":"Отдалить","memory.key":"Размер — важность, свечение — свежесть, цвет — тема","memory.empty.title":"Воспоминаний пока нет","memory.empty.hint":"Скажите Tomte, например: «Запомни, что запасной ключ лежит в синем горшке», и это появится здесь.","memory.away.title":"Граф памяти недоступен","memory.away.hint":"Хранилище графа не отвечает, поэтому видны только сохранённые и изученные тексты. Ничего не потеряно, поиск работает.","memory.marks.scar":"Противоречие","memory.marks.archived":"Устарело","memory.marks.faded":"Подзабыто","memory.marks.private":"Только для вас","memory.marks.pinned":"Закреплено","memory.marks.taught":"Изученный текст","memory.kind.person":"Личность","memory.kind.place":"Место","memory.kind.thing":"Вещь","memory.kind.topic":"Тема","memory.kind.event":"Событие","memory.kind.goal":"Цель","memory.kind.preference":"Предпочтение","memory.kind.belief":"Убеждение","memory.kind.trait":"Черта","memory.kind.scar":"Противоречие","memory.kind.saved":"Сохранено по просьбе","memory.kind.taught":"Изученный текст","memory.kind.said":"Из разговора","memory.kind.seen":"Замечено камерой","memory.household":"Для всех домашних","memory.guess":"Догадка","memory.until":"Устарело: {date}","memory.why":"Почему","memory.source":"Источник","memory.someone":"Кто-то из домашних","memory.more_sources":{one:"И ещё {count} отрывок",few:"И ещё {count} отрывка",other:"И ещё {count} отрывков"},"memory.links":"Связи","memory.to.because":"Причина","memory.to.in_order_to":"Ради чего это","memory.to.part_of":"Частью чего это является","memory.to.makes_up_for":"Что это восполняет","memory.to.hinders":"Чему это мешает","memory.to.related_to":"Связано","memory.to.replaces":"Как считалось раньше","memory.to.ties":"Одна из сторон","memory.from.because":"Следствие","memory.from.in_order_to":"Шаг к этому","memory.from.part_of":"Часть этого","memory.from.makes_up_for":"Восполняет это","memory.from.hinders":"Мешает этому","memory.from.related_to":"Связано","memory.from.replaces":"Что пришло на смену","memory.from.ties":"Противоречие об этом","memory.do.correct":"Исправить","memory.do.pin":"Закрепить","memory.do.unpin":"Открепить","memory.do.share":"Поделиться","memory.do.forget":"Забыть","memory.ask.share":"Поделиться со всеми домашними? Они получат копию слов выше и больше ничего из вашего разговора.","memory.ask.share_text":"Поделиться со всеми домашними? Они получат копию всего текста.","memory.ask.forget":"Забыть навсегда? Будет стёрт и источник, и всё, что на нём основано: другие факты, напоминания, записи в дневнике и рисунки. То, что это заменило, снова вступит в силу. Отменить это нельзя.","memory.form.text":"Как на самом деле","memory.form.name":"Короткое название","memory.form.private":"Прежняя версия останется с пометкой «Устарело». Обе видны только вам.","memory.form.household":"Прежняя версия останется с пометкой «Устарело». Ваши слова увидят все домашние.","noticed.title":"Наблюдения","noticed.description":"Что Tomte недавно заметил в доме и его заметка о неделе, с небольшими графиками.","noticed.editor.observations":"Сколько наблюдений показывать","noticed.empty":"Пока ничего не замечено","noticed.empty_hint":"Каждый вечер Tomte сравнивает последние дни с прошлым этого дома. Первые наблюдения появятся примерно через три дня.","noticed.grounds":"Откуда Tomte это знает","noticed.week":"Неделя с {date}","noticed.kinds.window":"Открытое окно","noticed.kinds.fridge":"Холодильник","noticed.kinds.standby":"Расход в простое","noticed.kinds.silent_sensor":"Датчик молчит","noticed.kinds.late_start":"Позднее утро","noticed.kinds.routine":"Распорядок сдвинулся","noticed.kinds.first_week":"Первые наблюдения","noticed.kinds.offer":"Tomte предложил","noticed.kinds.plug":"Tomte спросил","noticed.kinds.new_habit":"Tomte спросил","noticed.kinds.record":"Рекорд","noticed.kinds.finding":"Уклад дома","noticed.measures.minutes":"Время с движением, по дням","noticed.measures.hourly":"Время активности по часам, за все дни","noticed.measures.clock":"Время суток, по дням","noticed.measures.opened":"Сколько раз открывали, по дням","noticed.measures.used":"Сколько раз пользовались, по дням","noticed.measures.heard":"Сколько раз срабатывал, по дням","noticed.measures.together":"Сколько раз пользовались вместе, по дням","noticed.measures.first":"Дни, которые с этого начались","noticed.measures.on":"Сколько горел свет, по дням","noticed.measures.running":"Время работы, по дням","noticed.measures.open":"Сколько было открыто","noticed.measures.percent":"Доля суток в работе, по дням","noticed.measures.watts":"Мощность в простое, по дням","noticed.usual":"Обычно: {value}","noticed.recent":"В последнее время: {value}","noticed.weekdays":"В будни: {value}","noticed.weekends":"В выходные: {value}","noticed.not_counted":"не в счёт","noticed.watts":"{value} Вт","settings.noticed.window":"Открытое окно при отоплении, дожде или морозе","settings.noticed.fridge":"Холодильник стал работать дольше","settings.noticed.standby":"Выросло потребление в покое","settings.noticed.silent_sensor":"Замолчал привычный датчик","settings.noticed.routine":"Сдвинулся распорядок","settings.noticed.first_week":"Итоги первой недели","settings.noticed.weekly":"Заметка о неделе","settings.noticed.offer":"Предложения взять на себя ежедневное дело","settings.noticed.plug":"Вопросы о безымянных розетках","settings.noticed.new_habit":"Вопросы о новых привычках","settings.noticed.record":"Рекорды","settings.noticed.finding":"Привычки дома","settings.routines.name":"Разрешить рассказывать другим о распорядке дома","settings.routines.hint":"По тому, когда дом просыпается, пустеет и затихает, можно судить о вашем дне. Tomte расскажет об этом, только если согласны все, кто живёт вместе.","panel.menu":"Меню","chat.title":"Чат","chat.hello":"Здравствуйте, {name}","chat.private":"Всё, что вы здесь напишете, останется между вами и Tomte, пока вы не попросите поделиться.","chat.openers.remember":"Запомни, что","chat.openers.remind":"Напомни мне","chat.openers.recall":"Что ты знаешь про","chat.write":"Напишите Tomte","chat.send":"Отправить","chat.thinking":"Думает…","chat.stop":"Остановить","preview.title":"Предпросмотр","preview.about":"Tomte пройдёт по недавней истории дома с нынешними настройками и покажет, что он сказал бы. Ничего не отправляется.","preview.span":"За какой срок","preview.days":{one:"{count} день",few:"{count} дня",other:"{count} дней"},"preview.run":"Показать","preview.summary":{one:"За {period} Tomte отправил бы {count} сообщение.",few:"За {period} Tomte отправил бы {count} сообщения.",other:"За {period} Tomte отправил бы {count} сообщений."},"preview.kinds.sent":"Было бы отправлено","preview.kinds.silent":"Было бы отправлено без звука","preview.kinds.urgent":"Сразу ушло бы всем","preview.kinds.held":"Было бы придержано","preview.calm.title":"Ни слова","preview.calm.hint":"За это время ничто не требовало внимания. Попробуйте срок подольше.","preview.no_history.title":"Истории пока мало","preview.no_history.hint":"Загляните сюда, когда Tomte поживёт у вас несколько дней.","settings.title":"Настройки","settings.heading":"Личные настройки: {name}","settings.talkativeness":"Как часто Tomte вам пишет","settings.levels.quiet.name":"Редко","settings.levels.quiet.hint":"Ждёт дольше. В день не больше трёх сообщений о доме и одного от себя.","settings.levels.normal.name":"Обычно","settings.levels.normal.hint":"В день не больше шести сообщений о доме и трёх от себя.","settings.levels.chatty.name":"Охотно","settings.levels.chatty.hint":"Заговаривает раньше и чаще спрашивает о делах, но в обычных дневных пределах.","settings.check_ins.name":"Спрашивать, как дела","settings.check_ins.hint":"После долгого молчания Tomte может спросить, как у вас дела.","settings.window.name":"Всегда молчать в заданные часы","settings.window.hint":"Каждый день, что бы ни выучил Tomte. Тревоги всё равно доходят.","settings.watched.name":"Сообщать, если распорядок нарушен","settings.watched.hint":"Только ваш и общий, но не чужой.","settings.muted":"О чём Tomte вам не пишет","settings.unmute":"Снова писать","settings.subjects.open":"Оставлено открытым","settings.subjects.unlocked":"Не заперто","settings.subjects.battery":"Низкий заряд","settings.subjects.routine":"Нарушенный распорядок","settings.subjects.new_device":"Новые устройства","settings.subjects.desire":"Один из вопросов Tomte","settings.subjects.check_in":"Вопросы о делах","settings.subjects.message":"Сообщение от автоматизации","settings.subjects.reminder":"Напоминание","settings.privacy":"Приватность","settings.link_only.name":"Не включать текст в уведомления","settings.link_only.hint":"Уведомления идут через серверы производителя телефона. Вместо текста придёт ссылка, если это не срочно.","settings.provider.name":"Разрешить ответы через {name}","settings.provider.hint":"Ваши слова и связанные с ними воспоминания будут уходить из дома в этот сервис.","settings.training.name":"Разрешить обучение на моих разговорах","settings.training.hint":"На них можно будет обучать домашнюю модель, а она может повторить их другим.","settings.export.name":"Выгрузить мои воспоминания","settings.export.hint":"Один файл со всем, что относится к вам.","settings.export.button":"Скачать","settings.erase.name":"Стереть мои воспоминания","settings.erase.hint":"Tomte забудет всё ваше. Настройки останутся.","settings.erase.button":"Стереть","settings.erase.question":"Tomte забудет ваши разговоры и всё, что из них узнал. Отменить это нельзя.","settings.erase.yes":"Стереть навсегда","settings.erase.done":"Готово. Tomte забыл всё, что было вашим.","pulse.title":"Пульс","pulse.description":"Как себя чувствует Tomte, о чём он думает, что сказал и что пока придерживает.","pulse.editor.pressures":"Показывать потребности","pulse.editor.messages":"Показывать мысли и сообщения","pulse.moods.content":"Tomte спокоен","pulse.moods.cheerful":"Tomte весел","pulse.moods.tired":"Tomte устал","pulse.moods.hurt":"Tomte обижен","pulse.alarm":"Тревога","pulse.energy":"Энергия {level}","pulse.doing.watching":"Присматривает за домом","pulse.doing.quiet":"Молчит, пока вы отдыхаете","pulse.doing.dreaming":"Видит сны, но спит чутко","pulse.doing.hushed":"Молчит по просьбе до {time}","pulse.doing.reserved":"Первым не заговаривает","pulse.doing.tired":"Отдыхает и набирается сил","pulse.doing.flood":"Ждёт, пока в доме станет спокойнее","pulse.doing.model":"Говорит по шаблонам: языковая модель не отвечает","pulse.pressures.concern":"Волнение","pulse.pressures.desire":"Желания","pulse.pressures.thought":"Мысли","pulse.pressures.contact":"Общение","pulse.pressures.social_debt":"Обещания","pulse.toward":"{name}: {level}. Tomte возьмётся за это при {threshold}","pulse.about.all":"Когда уровень доходит до черты, Tomte решает, стоит ли заговорить.","pulse.about.concern":"Растёт, пока что-то ждёт человека: например, открытая дверь.","pulse.about.desire":"Растёт, пока Tomte хочет о чём-то спросить или рассказать.","pulse.about.thought":"Растёт от мыслей, которые Tomte не додумал.","pulse.about.contact":"Растёт, пока с Tomte никто не говорит. Хватит одного слова.","pulse.about.social_debt":"Растёт от сообщений и напоминаний, которые Tomte ещё не передал.","pulse.mind.title":"О чём думает","pulse.mind.empty":"Сейчас ни о чём.","pulse.waiting.title":"Придерживает","pulse.said.title":"Недавно сказал","pulse.said.empty":"Пока ничего. Tomte заговорит, когда вы понадобитесь.","pulse.kinds.concern":"Следит за этим","pulse.kinds.desire":"Хочет об этом поговорить","pulse.kinds.new_device":"Любопытствует: это новое устройство","pulse.kinds.thought":"Обдумывает","pulse.kinds.commitment":"Напомнит по возвращении домой","pulse.due.again":"Если ничего не изменится, повторит: {time}","pulse.due.concern":"Если ничего не изменится, скажет: {time}","pulse.due.commitment":"Обещал напомнить: {time}","pulse.tick_off":"Отметить как сделанное: {text}","pulse.for":"Кому: {names}","reasons.spoke.urgent":"Это было срочно","reasons.spoke.concern":"Это требовало внимания","reasons.spoke.handed":"Передал по просьбе","reasons.spoke.reminder":"Как и обещал","reasons.spoke.desire":"Ему этого хотелось","reasons.spoke.contact":"Давно не разговаривали","reasons.held.scheduled":"Назначено: {time}","reasons.held.offline":"Сейчас не видит, что происходит дома","reasons.held.unreachable":"Нет телефона, на который можно отправить","reasons.held.proactive_off":"Ему запрещено заговаривать первым","reasons.held.hushed":"Его попросили помолчать","reasons.held.muted":"Его просили об этом не говорить","reasons.held.filtered":"Мешает одно из правил дома","reasons.held.unavailable":"Датчик недоступен","reasons.held.quiet_hours":"Ждёт конца тихих часов","reasons.held.below_threshold":"Его просили ждать с этим подольше","reasons.held.budget":"На сегодня сказано достаточно","reasons.held.spacing":"С прошлого сообщения не прошло и часа","reasons.held.unanswered":"На прошлый вопрос ещё не ответили","reasons.held.flood":"В доме слишком много событий","reasons.held.tired":"Мало сил","reasons.held.resolved":"Всё решилось само","reasons.held.expired":"Уже неактуально","rhythm.title":"Ритм","rhythm.description":"Вся неделя: тихие часы и распорядок, которые можно поправить.","rhythm.editor.routines":"Показывать распорядок","rhythm.correct":"Изменить тихие часы","rhythm.sources.learned":{one:"Ваша обычная неделя по наблюдениям за {count} день.",few:"Ваша обычная неделя по наблюдениям за {count} дня.",other:"Ваша обычная неделя по наблюдениям за {count} дней."},"rhythm.sources.learned_lately":"Ваша обычная неделя, какой её выучил Tomte.","rhythm.sources.learning":"Чтобы понять, когда вы спите, Tomte нужно хотя бы четыре ночи. До тех пор тихие часы идут по расписанию.","rhythm.sources.fixed":"Тихие часы идут по расписанию. В режиме «Выученные» они будут следовать вашему сну.","rhythm.sources.off":"Общие тихие часы выключены. Действуют только те, что вы задали сами.","rhythm.legend.busy":"Дома оживлённо","rhythm.legend.dot":"Распорядок","rhythm.legend.marked":"Задано вами","rhythm.legend.quiet":"Тихие часы","rhythm.legend.unused":"Выучено, но не действует","rhythm.legend.now":"Сейчас","rhythm.hours.title":"Ваши тихие часы, каждую неделю","rhythm.hours.days":"Дни","rhythm.hours.quiet":"Не беспокоить","rhythm.hours.open":"Я не сплю","rhythm.hours.restore":"Сбросить","rhythm.routines":"Распорядок","rhythm.no_routines":"Пока пусто. Привычка появится здесь, когда четыре раза повторится примерно в одно время.","rhythm.kinds.waking":"Подъём","rhythm.kinds.leaving":"Уход из дома","rhythm.kinds.returning":"Возвращение домой","rhythm.kinds.bedtime":"Отход ко сну","rhythm.kinds.device":"Включение устройства","rhythm.every_day":"Каждый день","rhythm.moved":"Исправлено","rhythm.dismissed":"Не привычка","rhythm.learned":{one:"По наблюдениям Tomte — около {time}, плюс-минус {count} минута.",few:"По наблюдениям Tomte — около {time}, плюс-минус {count} минуты.",other:"По наблюдениям Tomte — около {time}, плюс-минус {count} минут."},"rhythm.time":"Верное время","rhythm.dismiss":"Не привычка","rhythm.restore":"Сбросить","rhythm.not_yours":"Исправить это может только тот, кого оно касается, или администратор.","skills.title":"Навыки","skills.add":"Добавить","skills.empty":"Навыков пока нет","skills.empty_hint":"Навык — это папка с файлом SKILL.md, которая учит Tomte чему-то новому. Он не заработает, пока вы его не одобрите.","skills.too_large":"Эта папка слишком велика. В навыке может быть не больше {files} файлов и {size} МБ.","skills.approved":"Одобрен","skills.not_approved":"Не одобрен","skills.review":"Проверить","skills.details":"Подробнее","skills.unreadable":"Tomte не может прочитать этот навык: {problem}","skills.needs_shell":"Этому навыку нужна командная строка, а у Tomte её нет. Команды из этих файлов выполняться не будут: {files}","skills.tools":"Инструменты","skills.no_tools":"Нет. Он только даёт Tomte указания.","skills.read_only":"только читает","skills.hosts":"Куда обращается","skills.no_hosts":"Никуда. Доступа к сети у него нет.","skills.hosts_hint":"Туда может попасть всё, что люди говорят этому навыку и что он о них хранит.","skills.secrets":"Секреты","skills.no_secrets":"Нет.","skills.secret_for":"Отправляется только на {hosts}. Ни навык, ни модель его не видят.","skills.secret_set":"Сохранён","skills.secret_unset":"Не задан","skills.secret_clear":"Стереть","skills.signals":"О чём сообщает","skills.no_signals":"Ни о чём.","skills.files":"Файлы","skills.read_file":{one:"Посмотреть {count} файл",few:"Посмотреть {count} файла",many:"Посмотреть {count} файлов",other:"Посмотреть {count} файла"},"skills.bound":"Одобрение относится именно к этим файлам, и любое изменение его отменяет. Их хеш:","skills.approve":"Одобрить","skills.revoke":"Отозвать одобрение","skills.remove":"Удалить","skills.remove_question":"Удалить навык {name} вместе с его секретами и всем, что он хранит о каждом? Отменить это нельзя.","soul.title":"Душа","soul.description":"Как меняются ценности Tomte, его привычки и его парламент.","soul.editor.sittings":"Сколько заседаний показывать","soul.frozen":"Ценности заморожены","soul.values":"Ценности","soul.scale":"С {date} по сегодня. Каждая ценность начинала с 50 и остаётся в пределах от 10 до 90.","soul.names.honesty":"Честность","soul.names.growth":"Развитие","soul.names.connection":"Близость","soul.names.care":"Забота","soul.up.honesty":"Больше веса честности","soul.up.growth":"Больше веса развитию","soul.up.connection":"Больше веса близости","soul.up.care":"Больше веса заботе","soul.down.honesty":"Меньше веса честности","soul.down.growth":"Меньше веса развитию","soul.down.connection":"Меньше веса близости","soul.down.care":"Меньше веса заботе","soul.puts_first.honesty":"Спросить, а не угадывать","soul.puts_first.growth":"Вопросы о целях и увлечениях","soul.puts_first.connection":"Поздороваться или узнать, как дела","soul.puts_first.care":"Спросить, как всё прошло","soul.rules":"Правила, которые он не может изменить","soul.habits":"Привычки","soul.no_habits":"Пока нет. Скажите Tomte «слишком длинно» или «не шути», и он это учтёт.","soul.fades":"Заметка, исчезнет {when}","soul.stays":"Постоянное правило","soul.parliament":"Парламент","soul.no_sittings":"Заседаний ещё не было. Когда разговор не даёт Tomte покоя, шесть внутренних голосов решают, стоит ли изменить одну из ценностей.","soul.earlier":"Прежние заседания","soul.outcomes.passed":"Принято","soul.outcomes.rejected":"Отклонено","soul.outcomes.vetoed":"Наложено вето","soul.outcomes.undone":"Отменено","soul.withheld":"Слова не показаны: они личные или уже забыты.","soul.unheard":"Это противоречило правилам Tomte, поэтому голоса не выступали.","soul.voices.cautious":"Осторожный","soul.voices.exact":"Точный","soul.voices.curious":"Любопытный","soul.voices.warm":"Сердечный","soul.voices.pleaser":"Угодник","soul.voices.coward":"Трус","soul.ballots.yes":"за","soul.ballots.no":"против","soul.ballots.veto":"вето","soul.ballots.abstain":"воздержался","soul.no_vote":"без права голоса","soul.keep":"Оставить","soul.undo":"Отменить изменение","soul.undo_question":"Вернуть ценность обратно? Запись о заседании останется.","settings.may_wake.name":"Будить меня, если","settings.may_wake.hint":"В ваши тихие часы сигнал прозвучит один раз, громко, как тревога, даже в беззвучном режиме. Замок, духовка и утюг проверяются, когда дом засыпает.","settings.may_wake.kinds.outside_door":"Входная дверь долго открыта","settings.may_wake.kinds.lock":"Замок не заперт","settings.may_wake.kinds.hot":"Духовка или утюг не выключены","settings.may_wake.kinds.fridge":"Холодильник долго открыт","settings.may_wake.kinds.neuron":"Сработал собственный нейрон","reasons.spoke.may_wake":"Об этом просили будить"}}});function S1(L,H,C={}){let V=[L,L.split("-")[0]??""].find(t=>A5[t]?.[H])??e3,e=A5[V]?.[H];return e===void 0?(console.error(`Tomte has no text for ${H}`),H):(typeof e=="string"?e:e[new Intl.PluralRules(V).select(Number(C.count))]??e.other??H).replace(/\{(\w+)\}/g,(t,M)=>C[M]?.toLocaleString(L)??"")}function d7(){return document.querySelector("home-assistant")?.hass?.language??e3}var e3,r1,i1=l(()=>{"use strict";n7();e3="en";r1=L=>A5[e3]?.[L]!==void 0});async function l7(L,H){let C=A=>S1(L.language,`common.${A}`);if(H instanceof Error)return H.name==="Error"?H.message:C("did_not_work");let V=p7(H);if(typeof V!="string")return C("no_connection");if(m7[V])return C(m7[V]);let{translation_domain:e,translation_key:r,translation_placeholders:t}=H,M=t?.detail;return M&&t6.includes(V)?M6(M,L.language):!e||!r?C("did_not_work"):(await L.loadBackendTranslation("exceptions",e).catch(()=>{}))?.(`component.${e}.exceptions.${r}.message`,t)||C("did_not_work")}var t6,m7,p7,s7,M6,r3=l(()=>{"use strict";i1();t6=["invalid","not_allowed","busy"],m7={unauthorized:"unauthorized",not_found:"gone",invalid_format:"unfit",failed:"did_not_work",daemon_away:"no_answer",timeout:"late"},p7=L=>L?.code,s7=L=>["invalid","not_allowed","not_found"].includes(String(p7(L)));M6=(L,H)=>L.charAt(0).toLocaleUpperCase(H)+L.slice(1)+(/[.!?…]$/.test(L)?"":".")});var v7,n5,x7=l(()=>{"use strict";v7="button, a[href], input, select, textarea, summary",n5=class{constructor(H){this.host=H;H.addController(this)}hostUpdate(){let H=this.host.shadowRoot?.activeElement;H?.matches(`:is(${v7}):focus-visible`)?this.place={control:H,among:this.controls()}:document.activeElement!==document.body&&(this.place=void 0)}hostUpdated(){if(!this.place)return;let{control:H,among:C}=this.place,V=this.controls(),[e,r]=[C.slice(0,C.indexOf(H)),M=>M.isConnected],t=r(H)?H:V.find(M=>!C.includes(M))??e.reverse().find(r)??V[0];this.place=t?.matches(":disabled")?{control:t,among:V}:void 0,this.place||t?.focus({preventScroll:!0})}controls(){return[...this.host.renderRoot.querySelectorAll(v7)]}}});var u7,h2,c7,_1,H2,S2=l(()=>{"use strict";u7=["monday","tuesday","wednesday","thursday","friday","saturday","sunday"],h2=L=>new Date(typeof L=="number"?L*1e3:L),c7=L=>h2(L*60).toISOString().slice(11,16),_1=L=>60*Number(L.slice(0,2))+Number(L.slice(3,5)),H2=class{constructor(H){this.hass=H}time(H){return this.of(H,{...this.clockStyle(),minute:"2-digit"})}date(H){let C=h2(H).getFullYear()===new Date().getFullYear()?void 0:"numeric";return this.of(H,{weekday:"short",day:"numeric",month:"short",year:C})}relative(H){let C=(h2(H).getTime()-Date.now())/1e3,V=new Intl.RelativeTimeFormat(this.hass.language,{numeric:"auto"}),e=Math.abs(C);if(e<60)return V.format(0,"second");if(e<3600)return V.format(Math.trunc(C/60),"minute");if(e<86400)return V.format(Math.trunc(C/3600),"hour");let r=this.dayNumber(H)-this.dayNumber(Date.now()/1e3);return Math.abs(r)<7?V.format(r,"day"):this.date(H)}length(H,C="long"){return Object.entries({hour:Math.floor(H/60),minute:H%60}).filter(([,e])=>e).map(([e,r])=>r.toLocaleString(this.hass.language,{style:"unit",unit:e,unitDisplay:C})).join(" ")}clock(H,C=!1){let V=C?void 0:"2-digit";return this.of(H*60,{...this.clockStyle(),minute:V,timeZone:"UTC"})}hour(H){return this.clock(60*H,this.clockStyle().hourCycle==="h12")}soon(H){return this.date(H)===this.date(Date.now()/1e3)?this.time(H):`${this.date(H)}, ${this.time(H)}`}list(H){return new Intl.ListFormat(this.hass.language).format(H)}week(){let H=Math.max(0,u7.indexOf(this.hass.locale.first_weekday));return u7.map((C,V)=>(H+V)%7)}weekday(H,C="short"){return this.of((H+4)*86400,{weekday:C,timeZone:"UTC"})}percent(H){return H.toLocaleString(this.hass.language,{style:"percent"})}of(H,C){return h2(H).toLocaleString(this.hass.language,{timeZone:this.timeZone,...C})}get timeZone(){return this.hass.locale.time_zone==="server"?this.hass.config.time_zone:void 0}dayNumber(H){let C=h2(H).toLocaleDateString("en-US",{timeZone:this.timeZone});return Date.parse(`${C} UTC`)/1e3/86400}clockStyle(){let H=this.hass.locale.time_format,C=H==="system"?void 0:this.hass.language,V=new Intl.DateTimeFormat(C,{hour:"numeric"}).resolvedOptions().hour12;return H==="12"||H!=="24"&&V?{hour:"numeric",hourCycle:"h12"}:{hour:"2-digit",hourCycle:"h23"}}}});var Z7,h7,S7,f7,t3=l(()=>{"use strict";B();b();Z7=L=>j2(`url('data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${L}"/></svg>') center / contain no-repeat`),h7=S`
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
  .span { display: flex; gap: 8px; color: var(--muted); }
  .span.unlikely { color: var(--text); }
  .span .icon { color: var(--amber); }
  .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  @media (prefers-reduced-motion: reduce) {
    *, ::before, ::after { animation: none !important; transition: none !important; }
  }
`,S7=S`
  button, .button {
    display: inline-flex; flex: none; align-items: center; justify-content: center; gap: 6px;
    max-width: 100%; min-height: 40px; padding: 0 16px; border: 0; border-radius: 20px; background: none; color: var(--link);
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
  /* The browser's own icon is black under a dark theme that does not declare itself dark. */
  ::-webkit-calendar-picker-indicator { background: currentColor; mask: ${Z7(W3)}; }
  [type="time"]::-webkit-calendar-picker-indicator { mask: ${Z7(Q3)}; }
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
`,f7=S`
  :host { container-type: inline-size; }
  ha-card { display: block; height: 100%; }
  :host([sample]) { max-height: 340px; overflow: hidden; mask-image: linear-gradient(#000 85%, transparent); }
  ha-card:not(:defined) {
    border: 1px solid var(--line); border-radius: var(--ha-card-border-radius, 12px);
    background: var(--ha-card-background, var(--surface));
  }
  header { display: flex; align-items: center; gap: 12px; min-height: 64px; padding: 12px 16px; }
  header h2 { flex: 1 1 auto; max-width: calc(100% - 48px); font-size: 1.15em; font-weight: 500; overflow-wrap: break-word; }
  header h2 ~ :not(.round) { flex: 0 1 auto; line-height: 1.2; text-align: end; }
  .content { display: grid; grid-template-columns: minmax(0, 1fr); gap: 20px; padding: 0 16px 16px; }
  .notice {
    position: sticky; bottom: 16px; z-index: 1; display: flex; align-items: center; gap: 10px;
    margin: 0 16px 16px; padding: 4px 4px 4px 12px; border-radius: var(--radius);
    background: color-mix(in srgb, var(--error-color) 14%, var(--surface));
  }
  .notice > .icon { color: var(--error-color); }
  .notice span { flex: 1; overflow-wrap: anywhere; }
`});var k,j=l(()=>{"use strict";b();P();A7();r3();x7();S2();t3();i1();k=class extends Z1{constructor(){super(),new n5(this)}get format(){return new H2(this.hass)}t(H,C){return S1(this.hass.language,H,C)}ask(H,C={}){return this.hass.callWS({...C,type:`tomte/${H}`})}reasonOf(H){return l7(this.hass,H)}createRenderRoot(){let H=super.createRenderRoot();return a7(H,()=>this.t("common.blank")),H}shouldUpdate(H){let C=H.get("hass");return this.hass?!C||H.size>1||!this.hasUpdated?!0:["language","locale","themes","user"].some(V=>C[V]!==this.hass[V]):!1}willUpdate(H){this.toggleAttribute("dark",this.hass.themes.darkMode??!1)}};k.styles=[h7,S7],s([O({attribute:!1})],k.prototype,"hass",2)});function y7(L,H){let C=O7.get(L)??new M3(L);return O7.set(L,C),C.add(H)}var g7,O7,M3,k7=l(()=>{"use strict";g7=["pulse","rhythm","noticed","memory","dream","soul","skills","settings","chat","preview"],O7=new WeakMap;M3=class{constructor(H){this.connection=H;this.listeners=new Set;H.addEventListener("ready",()=>this.subscribe()),H.addEventListener("disconnected",()=>{this.subscription=void 0})}add(H){return this.listeners.add(H),this.last&&H({...this.last,topics:g7}),this.subscribe(),()=>{this.listeners.delete(H),this.listeners.size===0&&this.unsubscribe()}}subscribe(){if(this.subscription||this.listeners.size===0)return;let H=!0,C=V=>{let e=H||V.link!==this.last?.link;H=!1,this.tell(e?{...V,topics:g7}:V)};this.subscription=this.connection.subscribeMessage(C,{type:"tomte/subscribe"},{resubscribe:!1}).catch(()=>{this.subscription=void 0,this.tell({link:"offline",dreaming:null,topics:[]}),clearTimeout(this.retry),this.retry=setTimeout(()=>this.subscribe(),5e3)})}unsubscribe(){this.subscription?.then(H=>H?.()).catch(()=>{}),this.subscription=this.last=void 0}tell(H){this.last=H;for(let C of this.listeners)C(H)}}});var f2,w7=l(()=>{e1();s1();c2();f2=X(class extends q{constructor(L){if(super(L),L.type!==U.PROPERTY&&L.type!==U.ATTRIBUTE&&L.type!==U.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!r5(L))throw Error("`live` bindings can only contain a single expression")}render(L){return L}update(L,[H]){if(H===D||H===p)return H;let C=L.element,V=L.name;if(L.type===U.PROPERTY){if(H===C[V])return D}else if(L.type===U.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return D}else if(L.type===U.ATTRIBUTE&&C.getAttribute(V)===H+"")return D;return Y1(L),H}})});var i3=l(()=>{w7()});function g2(L){L instanceof HTMLElement&&!L.isConnected&&queueMicrotask(()=>L.focus())}var y,N,J,d5,m5,p5,o1,$=l(()=>{"use strict";b();i3();a5();y=L=>a`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${L}></path></svg>`,N=(L,H,C)=>a`<button class="round" type="button" aria-label=${H} title=${H} @click=${C}>
    ${y(L)}
  </button>`,J=(L,H,C,V=p)=>a`<div class="empty" role="status">${y(L)}<strong>${H}</strong><p>${C}</p>${V}</div>`,d5=L=>a`<div class="loading" role="status" aria-label=${L}><i></i><i></i><i></i></div>`,m5=(L,H,C,V)=>a`<div class="segments" role="radiogroup" aria-label=${L}>
    ${H.map(([e,r])=>a`<label>
          <input type="radio" name=${L} .checked=${f2(e===C)} @change=${()=>V(e)} />
          <span>${r}</span>
        </label>`)}
  </div>`,p5=(L,H,C,V)=>a`<label class="row">
    <span class="grow">${L}<small>${H}</small></span>
    <input type="checkbox" role="switch" .checked=${f2(C)} @change=${()=>V(!C)} />
  </label>`,o1=(L,H,C)=>a`<div
    class="confirm"
    role="alertdialog"
    aria-label=${L}
    @keydown=${V=>V.key==="Escape"&&C[1]()}
  >
    <p>${L}</p>
    <div class="buttons">
      <button type="button" ${J1(g2)} @click=${C[1]}>${C[0]}</button>
      <button type="button" class="filled danger" @click=${H[1]}>${H[0]}</button>
    </div>
  </div>`});var s5,b7=l(()=>{"use strict";s5=class{constructor(H){this.held=new Set;H.addEventListener("click",C=>this.screen(C),{capture:!0})}hold(){let H=this.pressed;return!H||H.hasAttribute("aria-pressed")?()=>{}:(this.held.add(H),()=>this.held.delete(H))}screen(H){let C=H.composedPath().find(V=>V instanceof HTMLButtonElement);if(!(!C||C.closest("[data-repeats]"))){if(this.held.has(C)||this.isSecondTap(H)){H.preventDefault(),H.stopPropagation();return}this.last=H,this.pressed=C,setTimeout(()=>{this.last===H&&(this.pressed=void 0)})}}isSecondTap(H){let C=this.last;if(!C?.detail||!H.detail)return!1;if(!matchMedia("(pointer: coarse)").matches)return H.detail>1;let V=Math.hypot(H.clientX-C.clientX,H.clientY-C.clientY);return H.timeStamp-C.timeStamp<400&&V<24}}});var i6,o6,a6,w,t1=l(()=>{"use strict";B();b();P();j();r3();k7();$();b7();t3();i6=1e3,o6=6e4,a6="/config/integrations/integration/tomte",w=class extends k{constructor(){super(...arguments);this.config={};this.busy=!1;this.dreaming=null;this.presses=new s5(this);this.acts=0;this.loads=0;this.loading=!1;this.loadedAt=0;this.stale=!1;this.refresh=()=>{this.stale=!0,this.schedule()}}setConfig(C){this.config=C,this.data&&this.refresh()}getCardSize(){return 8}getGridOptions(){return{columns:12,min_columns:9}}actions(C){return p}heading(){return this.config.title||this.t(`${this.topic}.title`)}async act(C){let V=this.presses.hold();this.busy=++this.acts>0,this.actError=void 0;try{return await C(),await this.reload(),!0}catch(e){return s7(e)&&await this.reload(),this.actError=await this.reasonOf(e),!1}finally{this.busy=--this.acts>0,V()}}reload(){return this.latest=this.loadOnce(++this.loads),this.latest}async loadOnce(C){this.loading=!0,this.stale=!1;let V=await this.load().then(e=>({data:e,error:void 0}),async e=>({data:void 0,error:await this.reasonOf(e)}));if(C!==this.loads)return this.latest;this.data=V.data??this.data,this.loadError=V.error,this.loading=!1,this.loadedAt=performance.now(),this.schedule()}schedule(){if(clearTimeout(this.timer),this.loading||!this.stop||this.link!=="online"||document.hidden)return;let C=this.loadedAt&&this.loadedAt+(this.stale?i6:o6)-performance.now();this.timer=setTimeout(()=>this.reload(),C)}start(){this.stop||!this.hass||!this.isConnected||(document.addEventListener("visibilitychange",this.refresh),this.stop=y7(this.hass.connection,({link:C,dreaming:V,topics:e})=>{this.link=C,this.dreaming=V,e.includes(this.topic)&&this.refresh()}),this.schedule())}connectedCallback(){super.connectedCallback(),this.toggleAttribute("sample",this.getRootNode().host?.localName==="hui-card-picker"),this.start()}disconnectedCallback(){super.disconnectedCallback(),document.removeEventListener("visibilitychange",this.refresh),clearTimeout(this.timer),this.stop?.(),this.stop=void 0}willUpdate(C){super.willUpdate(C),this.start()}render(){let C=this.link==="online"?this.data:void 0,V=C&&(this.actError??this.loadError),e=()=>{this.actError=this.loadError=void 0};return a`<ha-card>
      <header>
        <span class="badge">${y(this.icon)}</span>
        <h2>${this.heading()}</h2>
        ${C?this.actions(C):p}
      </header>
      <div class="content">${C?this.content(C):this.standIn()}</div>
      ${V?a`<div class="notice" role="alert">
              ${y(D5)}<span>${V}</span>
              ${N(d1,this.t("common.close"),e)}
            </div>`:p}
    </ha-card>`}standIn(){let C=this.hass.user.is_admin;if(this.link==="offline"||this.link==="missing")return J(this.link==="offline"?p0:s0,this.t(`common.${this.link}.title`),this.t(`common.${this.link}.${C?"admin":"user"}`),C?a`<a class="button tonal" href=${a6}>${this.t("common.open_settings")}</a>`:p);if(!this.loadError)return d5(this.t("common.loading"));let V=a`<button class="tonal" @click=${this.refresh}>${this.t("common.try_again")}</button>`;return J(D5,this.t("common.failed"),this.loadError,V)}};w.styles=[k.styles,f7],s([f()],w.prototype,"config",2),s([f()],w.prototype,"data",2),s([f()],w.prototype,"busy",2),s([f()],w.prototype,"dreaming",2),s([f()],w.prototype,"link",2),s([f()],w.prototype,"loadError",2),s([f()],w.prototype,"actError",2)});function H1(L,H,C=[]){let V=`tomte-${L}-card`,e=t=>S1(d7(),t);Object.assign(H,{getStubConfig:()=>({}),getConfigForm:()=>({schema:[A6,...C],computeLabel:({name:t})=>e(t==="title"?"common.title":`${L}.editor.${t}`)})}),customElements.define(V,H);let r=window;r.customCards??=[],r.customCards.push({type:V,preview:!0,get name(){return`Tomte: ${e(`${L}.title`)}`},get description(){return e(`${L}.description`)}})}var A6,N1=l(()=>{"use strict";i1();A6={name:"title",selector:{text:{}}}});function T7({pictures:L,entries:H}){let C=L.map(V=>({id:V.id,time:V.time,picture:V,entries:[]}));for(let V of[...H].sort((e,r)=>Number(e.private)-Number(r.private))){let e=t=>Math.abs(Date.parse(t.time)-Date.parse(V.time)),[r]=C.filter(t=>e(t)<n6&&t.entries.every(M=>M.private!==V.private)).sort((t,M)=>e(t)-e(M));r?r.entries.push(V):C.push({id:V.id,time:V.time,entries:[V]})}return C.sort((V,e)=>Date.parse(e.time)-Date.parse(V.time))}function P7(L){let H=C=>C.replace(/\\([\\`*_[\]<>#|~])/g,"$1");return L.split(`

`).filter(C=>!C.startsWith("# ")).map(C=>C.startsWith("- ")?a`<ul>${C.split(/^- /m).slice(1).map(V=>a`<li>${H(V)}</li>`)}</ul>`:a`<p>${H(C)}</p>`)}var n6,B7=l(()=>{"use strict";b();n6=3*36e5});var R7,f1,$7=l(()=>{"use strict";B();b();P();j();$();R7=Promise.resolve(),f1=class extends k{constructor(){super(...arguments);this.size="picture";this.failed=!1}connectedCallback(){super.connectedCallback(),this.requestUpdate("picture")}disconnectedCallback(){super.disconnectedCallback(),this.wanted=void 0,this.show(void 0)}willUpdate(C){super.willUpdate(C);let V=`/api/tomte/dreams/${this.picture.id}/${this.size}?generated=${this.picture.generated}`;!this.isConnected||V===this.wanted&&!(this.failed&&C.has("picture"))||(this.wanted=V,this.failed=!1,this.show(void 0),this.size==="picture"?this.fetch(V):R7=R7.then(()=>this.fetch(V)))}async fetch(C){if(C!==this.wanted)return;let V=await this.hass.fetchWithAuth(C).then(e=>e.ok?e.blob():void 0).catch(()=>{});C===this.wanted&&(this.failed=!V,this.show(V))}show(C){this.url&&URL.revokeObjectURL(this.url),this.url=C&&URL.createObjectURL(C)}render(){if(this.url)return a`<img src=${this.url} alt=${this.size==="picture"?this.picture.title:""} />`;let C=y(this.failed?t0:N3);return this.size==="thumbnail"?C:a`<p class="row">${C}${this.t(this.failed?"common.failed":"dream.painting")}</p>`}};f1.styles=[k.styles,S`
      :host { display: grid; place-items: center; aspect-ratio: 3 / 2; overflow: hidden; background: var(--well); color: var(--muted); }
      .icon { opacity: 0.4; }
      img { width: 100%; height: 100%; min-height: 0; object-fit: contain; animation: appear 0.4s; }
      @keyframes appear { from { opacity: 0; } }
    `],s([O({attribute:!1})],f1.prototype,"picture",2),s([O()],f1.prototype,"size",2),s([f()],f1.prototype,"url",2),s([f()],f1.prototype,"failed",2);customElements.define("tomte-dream-painting",f1)});var F7,E7=l(()=>{"use strict";F7=["lovely","funny","puzzling","gloomy"]});var d6,o3,g1,D7=l(()=>{"use strict";B();b();P();j();$();E7();d6=300,o3={lovely:U2,funny:X3,puzzling:V0,gloomy:h0},g1=class extends k{constructor(){super(...arguments);this.busy=!1;this.shared=!1}async submit(C){C.preventDefault();let V=String(new FormData(C.target).get("text")).trim()||void 0;await this.send({feeling:this.feeling,text:V,shared:this.shared})&&this.choose(void 0)}choose(C){this.feeling=C===this.feeling?void 0:C,this.feeling||(this.shared=!1)}render(){return a`<form @submit=${this.submit}>
      <div class="feelings" role="group" aria-label=${this.t("dream.strikes")}>
        ${F7.map(C=>a`<button type="button" aria-pressed=${C===this.feeling} @click=${()=>this.choose(C)}>
              ${y(o3[C])}${this.t(`dream.feelings.${C}`)}
            </button>`)}
      </div>
      ${this.feeling?this.details():p}
    </form>`}details(){let C=this.t("dream.words");return a`<input name="text" maxlength=${d6} autocomplete="off" placeholder=${C} aria-label=${C} />
      ${p5(this.t("dream.share"),this.t("dream.share_hint"),this.shared,V=>{this.shared=V})}
      <div class="buttons"><button class="filled" ?disabled=${this.busy}>${this.t("dream.send")}</button></div>`}};g1.styles=[k.styles,S`
      form { display: grid; gap: 10px; }
      .feelings { display: grid; grid-template-columns: repeat(4, auto); gap: 6px; }
      .feelings button {
        flex-direction: column; gap: 2px; padding: 8px 4px; border-radius: var(--radius); background: var(--well);
        color: var(--muted); font-size: 0.88em; font-weight: 400;
      }
      .feelings :is(:hover, [aria-pressed="true"]) { color: var(--dusk); }
      .feelings [aria-pressed="true"] { background: color-mix(in srgb, var(--dusk) 18%, transparent); }
    `],s([O({attribute:!1})],g1.prototype,"send",2),s([O({type:Boolean})],g1.prototype,"busy",2),s([f()],g1.prototype,"feeling",2),s([f()],g1.prototype,"shared",2);customElements.define("tomte-dream-reaction",g1)});var _7,N7=l(()=>{"use strict";b();_7=S`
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
`});var I7,W7,I1,U7=l(()=>{"use strict";B();b();P();V3();a5();D1();C2();t1();$();N1();B7();$7();D7();N7();I7=7,W7=30,I1=class extends w{constructor(){super(...arguments);this.topic="dream";this.icon=A2}get nights(){return Math.min(W7,Math.max(1,Math.round(Number(this.config.nights)||I7)))}disconnectedCallback(){super.disconnectedCallback(),this.chosen=void 0}load(){return this.ask("dream/read",{limit:this.nights})}actions(){if(this.dreaming===null)return p;let C=this.format.percent(this.dreaming);return a`<span class="chip" role="status">${this.t("dream.dreaming",{share:C})}</span>`}content(C){let V=this.config.journal===!1,e=T7(C).filter(i=>i.picture||!V).slice(0,this.nights),r=e.find(({id:i})=>i===this.chosen)??e[0];if(!r){let i=J(A2,this.t("dream.empty"),this.t("dream.empty_hint"));return a`${i}${C.nights.length&&!V?this.footer(C):p}`}let{picture:t}=r,M=a`${this.figure(r)}${e.length>1?this.strip(e,r):p}`;return V?M:a`<div class="spread">
        <div class="side">${M}</div>
        <div class="side">
          ${t?this.symbols(t):p}
          ${r.entries.length?a`<section><h3>${this.t("dream.journal")}</h3>${r.entries.map(i=>this.entry(i))}</section>`:p}
          ${t?this.remarks(t):p}
        </div>
      </div>
      ${this.footer(C)}`}figure({picture:C,time:V}){let e=this.format.date(V);return C?a`<figure>
      <tomte-dream-painting .hass=${this.hass} .picture=${C}></tomte-dream-painting>
      <figcaption>
        <strong>${C.title}</strong>
        <small>${C.generated?`${e} · ${this.t("dream.generated")}`:e}</small>
      </figcaption>
    </figure>`:a`<p>${e}<small>${this.t("dream.no_picture")}</small></p>`}strip(C,V){let e=r=>{let t=this.format.of(r.time,{day:"numeric",month:"short"}),M=()=>{this.chosen=r===C[0]?void 0:r.id};return a`<button aria-current=${r===V} title=${r.picture?.title??t} @click=${M}>
        ${r.picture?a`<tomte-dream-painting size="thumbnail" .hass=${this.hass} .picture=${r.picture}></tomte-dream-painting>`:a`<span class="blank">${y(A0)}</span>`}
        ${t}
      </button>`};return a`<nav aria-label=${this.t("dream.gallery")}>${Y(C,({id:r})=>r,e)}</nav>`}symbols({symbols:C}){let V=[...new Set(C.flatMap(({meaning:r})=>r??[]))];if(!V.length)return p;let e=r=>C.filter(t=>t.meaning===r).map(({symbol:t})=>this.t(`dream.symbols.${t}`));return a`<section>
      <h3>${this.t("dream.meanings")}</h3>
      <dl>${V.map(r=>a`<dt>${e(r).join(`
`)}</dt><dd>${r}</dd>`)}</dl>
    </section>`}entry(C){let V=()=>{this.correcting=C.id};return a`<article class="entry">
      ${C.private?a`<div>${this.privacy()}</div>`:p}
      ${P7(C.text)}
      ${C.corrections.map(({text:e})=>a`<blockquote><small>${this.t("dream.correction")}</small>${e}</blockquote>`)}
      ${this.correcting===C.id?this.correction(C):a`<div class="buttons"><button @click=${V}>${this.t("dream.correct")}</button></div>`}
    </article>`}correction(C){let V=()=>{this.correcting=void 0},e=async t=>{t.preventDefault();let M=new FormData(t.target).get("text");await this.act(()=>this.ask("dream/correct",{entry_id:C.id,text:M}))&&V()},r=this.t("dream.what_is_true");return a`<form class="correcting" @submit=${e}>
      <textarea name="text" rows="2" required ${J1(g2)} placeholder=${r} aria-label=${r}></textarea>
      ${C.private?p:a`<small>${this.t("dream.correction_hint")}</small>`}
      <div class="buttons">
        <button type="button" @click=${V}>${this.t("common.cancel")}</button>
        <button class="tonal" ?disabled=${this.busy}>${this.t("common.save")}</button>
      </div>
    </form>`}remarks({id:C,reactions:V,opinions:e}){let r=t=>this.act(()=>this.ask("dream/react",{picture_id:C,...t}));return a`<section>
      <h3>${this.t("dream.strikes")}</h3>
      <div class="remarks">
        ${V.map(({feeling:t,text:M,...i})=>a`<p class="reaction">
              ${t?y(o3[t]??""):p}
              <span class="grow">${M||this.t(`dream.feelings.${t}`)}</span>
              ${i.private?a`<span>${this.privacy()}</span>`:p}
            </p>`)}
        ${e.map(t=>a`<blockquote>
              <small>${this.t(t.looked?"dream.opinion_looked":"dream.opinion")}</small>
              ${t.text} ${t.private?this.privacy():p}
            </blockquote>`)}
      </div>
      ${M5(C,a`<tomte-dream-reaction .hass=${this.hass} .send=${r} .busy=${this.busy}></tomte-dream-reaction>`)}
    </section>`}privacy(){return a`<span class="chip">${y(M1)}${this.t("common.private")}</span>`}footer({regeneration:C,nights:[V]}){let e=M=>()=>{this.undoing=M},r=()=>{this.undoing=void 0,this.act(()=>this.ask("dream/undo"))},t=V&&!V.undone&&this.hass.user.is_admin&&this.dreaming===null;return a`<footer>
      <span class="score" style=${W({"--share":`${(C??0)*100}%`})}>
        ${C===null?"–":this.format.percent(C)}
      </span>
      <p class="grow">${this.t("dream.score")}<small>${this.t(C===null?"dream.score_unknown":"dream.score_hint")}</small></p>
      ${V?.undone?a`<span class="chip">${this.t("dream.undone")}</span>`:p}
      ${t?this.undoing===V.id?o1(this.t("dream.undo_question",{date:this.format.date(V.time)}),[this.t("common.undo"),r],[this.t("dream.keep"),e()]):a`<button ?disabled=${this.busy} @click=${e(V.id)}>${this.t("dream.undo")}</button>`:p}
    </footer>`}};I1.styles=[w.styles,_7],s([f()],I1.prototype,"chosen",2),s([f()],I1.prototype,"correcting",2),s([f()],I1.prototype,"undoing",2);H1("dream",I1,[{name:"nights",selector:{number:{min:1,max:W7,mode:"box"}},default:I7},{name:"journal",selector:{boolean:{}},default:!0}])});var C1,W1,V2=l(()=>{"use strict";C1=L=>L.id===L.cluster,W1=L=>L.cluster??(L.kind==="saved"||L.kind==="taught"?`:${L.kind}`:":loose")});function z7(L,H,C){let V=C?[C.star,...C.why,...C.links.map(i=>i.star)]:[],e=new Set(L.stars.map(i=>i.id)),r=new Map([...H,...V].filter(i=>!e.has(i.id)).map(i=>[i.id,i])),t=i=>L.stars[i].id,M=L.links.map(([i,,o])=>[t(i),t(o)]);for(let{star:i}of C?.links??[])C&&(r.has(i.id)||r.has(C.star.id))&&M.push([C.star.id,i.id]);return{stars:[...L.stars,...r.values()],links:M}}function G7(L,H,C){if(!C)return{lit:H&&new Set(H.map(t=>t.id)),trail:[]};let V=[C.star,...C.why].map(t=>t.id),r=[...C1(C.star)?L.stars.filter(t=>W1(t)===C.star.id):[],...C.links.map(t=>t.star)].map(t=>t.id);return{lit:new Set([...V,...r]),trail:V}}function Q7(L,H,C){let V=M=>M.normalize("NFKD").replace(/\p{M}/gu,"").toLowerCase(),[e,r]=[V(H),new Map(C.map(M=>[M.id,M]))],t=L.stars.filter(M=>V(M.name).includes(e)).sort((M,i)=>i.weight-M.weight).slice(0,m6).map(M=>r.get(M.id)??{...M,text:""});return[...new Set([...t,...C])]}var m6,q7=l(()=>{"use strict";V2();m6=20});var p6,a3,l5,A3=l(()=>{"use strict";b();p6=["archived","faded","private","pinned"],a3=(L,H)=>{let C=L.kind==="scar"||L.kind==="taught"?L.kind:"",V=p6.filter(e=>L[e]).join(" ");return a`<i class="mark ${C} ${V}" style="--hue: var(--${H.of(L)})"></i>`},l5=(L,H,C,V)=>a`<button class="star" type="button" @click=${V}>
    ${a3(L,H)}
    <span class="grow">${L.name}${C?a`<small>${C}</small>`:p}</span>
  </button>`});var n3,j7,K7,X7,Y7,v5=l(()=>{"use strict";b();n3=S`
  :host {
    --clay: #b9713f; --teal: #1d968c; --orchid: #9a58bd; --olive: #82922b; --sky: #4a7fdb; --rose: #d9626f;
    --stone: #7d8794;
  }
  :host([dark]) {
    --clay: #dfa578; --teal: #58cfc2; --orchid: #c99ae8; --olive: #bccb68; --sky: #86aef7; --rose: #f59aa2;
    --stone: #a3adba;
  }
`,j7=S`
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
`,K7=[n3,S`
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
  `],X7=[n3,j7,S`
    :host { display: grid; align-content: start; gap: 16px; }
    .top { align-items: flex-start; margin: 0 -8px -12px 0; scroll-margin: 72px 0 160px; }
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
  `],Y7=[n3,j7,S`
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
  `]});var s6,l6,J7,v6,a1,C4=l(()=>{"use strict";B();b();P();a5();j();$();A3();v5();s6=60,l6=4e3,J7=["saved","said","seen"],v6={correct:n0,pin:W5,unpin:d0,share:E3,forget:K3},a1=class extends k{constructor(){super(...arguments);this.busy=!1}focus(){this.renderRoot.querySelector(".name")?.focus({preventScroll:!0})}reveal(){this.renderRoot.querySelector(".top")?.scrollIntoView({block:"nearest"})}willUpdate(C){super.willUpdate(C);let V=C.get("detail");V&&V.star.id!==this.detail.star.id&&(this.asking=void 0)}render(){let{star:C,text:V,why:e,sources:r,source_count:t}=this.detail,M=this.detail.links.filter(n=>n.star.id!==e[0]?.id),i=J7.includes(C.kind),o=C.kind==="taught"||!i&&V===C.name,A=n=>!i&&n.text!==V;return a`<div class="row top">
        ${a3(C,this.palette)}
        <h3 class="name grow" tabindex="-1">${i?this.t(`memory.kind.${C.kind}`):C.name}</h3>
        ${N(d1,this.t("common.close"),()=>this.choose(null))}
      </div>
      <div>
        ${o?p:a`<p class="words">${V}</p>`}
        <div class="chips">${this.chips(i)}</div>
      </div>
      ${C.subject?a`<p class="muted">${this.t("memory.subject")}</p>`:this.deeds()}
      ${this.section("why",e.length,()=>a`<ol class="why">${e.map(n=>this.row(n,""))}</ol>`)}
      ${this.section("source",r.length,()=>a`${r.map(n=>this.source(n,A(n)))}
          ${t>r.length?a`<small>${this.t("memory.more_sources",{count:t-r.length})}</small>`:p}`)}
      ${this.section("links",M.length,()=>a`<ul>${M.map(n=>this.row(n.star,this.t(`memory.${n.outgoing?"to":"from"}.${n.relation}`)))}</ul>`)}`}chips(C){let{star:V,guess:e,until:r}=this.detail,t=(M,i)=>a`<span class="chip">${i&&y(i)}${M}</span>`;return[!C&&t(this.t(`memory.kind.${V.kind}`)),V.private?t(this.t("common.private"),M1):t(this.t("memory.household")),e&&t(this.t("memory.guess")),V.pinned&&t(this.t("memory.marks.pinned"),W5),V.faded&&!V.archived&&t(this.t("memory.marks.faded")),V.archived&&t(r?this.t("memory.until",{date:this.format.date(r)}):this.t("memory.marks.archived"))].filter(Boolean)}section(C,V,e){return V?a`<section><h3>${this.t(`memory.${C}`)}</h3>${e()}</section>`:p}row(C,V){return a`<li>${l5(C,this.palette,V,()=>this.choose(C.id))}</li>`}source({text:C,time:V,speaker:e,origin:r,title:t},M){let i=r==="outside"?t??this.t("memory.kind.taught"):e??this.t("memory.someone");return a`<figure style="--hue: var(--${this.palette.of(this.detail.star)})">
      ${M?a`<blockquote>${C}</blockquote>`:p}
      <figcaption><small>${i} · ${this.format.date(V)}, ${this.format.time(V)}</small></figcaption>
    </figure>`}deeds(){let{star:C,may:V}=this.detail,e=()=>{this.asking=void 0,this.focus()},r=async(M,i)=>{!this.busy&&await this.change(M,i)&&e()},t=this.asking;if(t==="correct")return this.form(M=>r(t,M),e);if(t){let M=t==="share"&&C.kind==="taught"?"share_text":t;return o1(this.t(`memory.ask.${M}`),[this.t(`memory.do.${t}`),()=>r(t)],[this.t("common.cancel"),e])}return a`<div class="deeds">
      ${V.map(M=>{let i=M==="pin"&&C.pinned?"unpin":M;return a`<button type="button" class=${M==="forget"?"danger":""} @click=${()=>{M==="pin"?r(M,{pinned:!C.pinned}):this.asking=M}}>
          ${y(v6[i])}${this.t(`memory.do.${i}`)}
        </button>`})}
    </div>`}form(C,V){let{star:e,text:r}=this.detail;return a`<form @submit=${M=>{M.preventDefault(),C(Object.fromEntries(new FormData(M.target)))}} @keydown=${M=>M.key==="Escape"&&V()}>
      <label>
        <small>${this.t("memory.form.text")}</small>
        <textarea name="text" rows="3" required maxlength=${l6} .value=${r} ${J1(g2)}></textarea>
      </label>
      ${J7.includes(e.kind)?p:a`<label>
              <small>${this.t("memory.form.name")}</small>
              <input name="name" maxlength=${s6} .value=${e.name} />
            </label>`}
      <small>${this.t(e.private?"memory.form.private":"memory.form.household")}</small>
      <div class="buttons">
        <button type="button" @click=${V}>${this.t("common.cancel")}</button>
        <button class="filled" ?disabled=${this.busy}>${this.t("common.save")}</button>
      </div>
    </form>`}};a1.styles=[k.styles,X7],s([O({attribute:!1})],a1.prototype,"detail",2),s([O({attribute:!1})],a1.prototype,"palette",2),s([O({attribute:!1})],a1.prototype,"busy",2),s([O({attribute:!1})],a1.prototype,"change",2),s([O({attribute:!1})],a1.prototype,"choose",2),s([f()],a1.prototype,"asking",2);customElements.define("tomte-memory-detail",a1)});var H4,V4,x5,L4=l(()=>{"use strict";V2();H4=["lake","amber","berry","moss","dusk","clay","teal","orchid","olive","sky","rose"],V4={":saved":"amber",":taught":"dusk",":loose":"stone"},x5=class{constructor(){this.hues=new Map}meet(H){let C=H.filter(C1).sort((V,e)=>e.weight-V.weight||V.id.localeCompare(e.id));for(let V of C)this.ofGroup(V.id)}of(H){return H.kind==="scar"?"ember":this.ofGroup(W1(H))}ofGroup(H){let C=V4[H]??this.hues.get(H)??H4[this.hues.size%H4.length];return H in V4||this.hues.set(H,C),C}}});function d3(L,H,C=32){if(!L.length)return{x:0,y:0,zoom:1};let[V,e]=[L.map(n=>n.x),L.map(n=>n.y)],[r,t,M,i]=[Math.min(...V),Math.max(...V),Math.min(...e),Math.max(...e)],o=(n,d)=>Math.max(n-2*C,n/2)/d,A=Math.min(2.2,o(H.width,t-r),o(H.height,i-M));return{x:(r+t)/2,y:(M+i)/2,zoom:A}}function e4(L,H,C=0,V=0){let e=1/L.zoom-1/H;return{x:L.x+C*e,y:L.y+V*e,zoom:H}}function r4(L,H,C){let V=Math.hypot(H.x-L.x,H.y-L.y)*H.zoom;return C>=1||V<.5&&Math.abs(H.zoom/L.zoom-1)<.002?H:{x:L.x+(H.x-L.x)*C,y:L.y+(H.y-L.y)*C,zoom:L.zoom*(H.zoom/L.zoom)**C}}function t4(L,H,[C,V]){return m3(L,({x:r,y:t})=>{let M=(r-H.x)*C+(t-H.y)*V;return M>0?M+2*Math.abs((r-H.x)*V-(t-H.y)*C):1/0},1/0)}function m3(L,H,C){let[V,e]=[void 0,C];for(let r of L){let t=H(r);t<e&&([V,e]=[r,t])}return V}var M4=l(()=>{"use strict"});function i4(L,H){let C=new Map,V=0,e=r=>{let t=L.getBoundingClientRect();return[r.clientX-t.x-t.width/2,r.clientY-t.y-t.height/2]};L.addEventListener("pointerdown",r=>{r.button||(L.setPointerCapture(r.pointerId),C.set(r.pointerId,e(r)),V=C.size>1?1/0:0)}),L.addEventListener("pointermove",r=>{let[t,M]=e(r),i=C.get(r.pointerId);if(!i)return H.hover([t,M]);let o=[...C.values()].find(A=>A!==i);if(C.set(r.pointerId,[t,M]),V+=Math.hypot(t-i[0],M-i[1]),o){let A=(n,d)=>Math.hypot(n-o[0],d-o[1])||1;H.zoom(A(t,M)/A(...i),(t+o[0])/2,(M+o[1])/2)}V>6&&H.pan((t-i[0])/C.size,(M-i[1])/C.size)}),L.addEventListener("pointerup",r=>{C.delete(r.pointerId)&&V<=6&&H.tap(...e(r),r.pointerType==="touch")}),L.addEventListener("pointercancel",r=>C.delete(r.pointerId)),L.addEventListener("pointerleave",()=>H.hover()),L.addEventListener("wheel",r=>{!r.ctrlKey&&!r.metaKey||(r.preventDefault(),H.zoom(Math.exp(-Math.max(-40,Math.min(40,r.deltaY))/120),...e(r)))},{passive:!1})}var o4=l(()=>{"use strict"});function x6(L){let H=+this._x.call(null,L),C=+this._y.call(null,L);return A4(this.cover(H,C),H,C,L)}function A4(L,H,C,V){if(isNaN(H)||isNaN(C))return L;var e,r=L._root,t={data:V},M=L._x0,i=L._y0,o=L._x1,A=L._y1,n,d,m,c,x,v,u,h;if(!r)return L._root=t,L;for(;r.length;)if((x=H>=(n=(M+o)/2))?M=n:o=n,(v=C>=(d=(i+A)/2))?i=d:A=d,e=r,!(r=r[u=v<<1|x]))return e[u]=t,L;if(m=+L._x.call(null,r.data),c=+L._y.call(null,r.data),H===m&&C===c)return t.next=r,e?e[u]=t:L._root=t,L;do e=e?e[u]=new Array(4):L._root=new Array(4),(x=H>=(n=(M+o)/2))?M=n:o=n,(v=C>=(d=(i+A)/2))?i=d:A=d;while((u=v<<1|x)===(h=(c>=d)<<1|m>=n));return e[h]=r,e[u]=t,L}function u6(L){Array.isArray(L)||(L=Array.from(L));let H=L.length,C=new Float64Array(H),V=new Float64Array(H),e=1/0,r=e,t=-e,M=t;for(let i=0,o,A,n;i<H;++i){if(isNaN(A=+this._x.call(null,o=L[i]))||isNaN(n=+this._y.call(null,o))){C[i]=NaN;continue}C[i]=A,V[i]=n,A<e&&(e=A),A>t&&(t=A),n<r&&(r=n),n>M&&(M=n)}if(e>t||r>M)return this;this.cover(e,r).cover(t,M);for(let i=0;i<H;++i)A4(this,C[i],V[i],L[i]);return this}function c6(L,H){if(isNaN(L=+L)||isNaN(H=+H))return this;var C=this._x0,V=this._y0,e=this._x1,r=this._y1;if(isNaN(C))e=(C=Math.floor(L))+1,r=(V=Math.floor(H))+1;else{for(var t=e-C||1,M=this._root,i,o;C>L||L>=e||V>H||H>=r;)switch(o=(H<V)<<1|L<C,i=new Array(4),i[o]=M,M=i,t*=2,o){case 0:e=C+t,r=V+t;break;case 1:C=e-t,r=V+t;break;case 2:e=C+t,V=r-t;break;case 3:C=e-t,V=r-t;break}this._root&&this._root.length&&(this._root=M)}return this._x0=C,this._y0=V,this._x1=e,this._y1=r,this}function Z6(){var L=[];return this.visit(function(H){if(!H.length)do L.push(H.data);while(H=H.next)}),L}function h6(L){return arguments.length?this.cover(+L[0][0],+L[0][1]).cover(+L[1][0],+L[1][1]):isNaN(this._x0)?void 0:[[this._x0,this._y0],[this._x1,this._y1]]}function z(L,H,C,V,e){this.node=L,this.x0=H,this.y0=C,this.x1=V,this.y1=e}function S6(L,H,C){var V,e=this._x0,r=this._y0,t,M,i,o,A=this._x1,n=this._y1,d=[],m=this._root,c,x;for(m&&d.push(new z(m,e,r,A,n)),C==null?C=1/0:(e=L-C,r=H-C,A=L+C,n=H+C,C*=C);c=d.pop();)if(!(!(m=c.node)||(t=c.x0)>A||(M=c.y0)>n||(i=c.x1)<e||(o=c.y1)<r))if(m.length){var v=(t+i)/2,u=(M+o)/2;d.push(new z(m[3],v,u,i,o),new z(m[2],t,u,v,o),new z(m[1],v,M,i,u),new z(m[0],t,M,v,u)),(x=(H>=u)<<1|L>=v)&&(c=d[d.length-1],d[d.length-1]=d[d.length-1-x],d[d.length-1-x]=c)}else{var h=L-+this._x.call(null,m.data),g=H-+this._y.call(null,m.data),Z=h*h+g*g;if(Z<C){var T=Math.sqrt(C=Z);e=L-T,r=H-T,A=L+T,n=H+T,V=m.data}}return V}function f6(L){if(isNaN(A=+this._x.call(null,L))||isNaN(n=+this._y.call(null,L)))return this;var H,C=this._root,V,e,r,t=this._x0,M=this._y0,i=this._x1,o=this._y1,A,n,d,m,c,x,v,u;if(!C)return this;if(C.length)for(;;){if((c=A>=(d=(t+i)/2))?t=d:i=d,(x=n>=(m=(M+o)/2))?M=m:o=m,H=C,!(C=C[v=x<<1|c]))return this;if(!C.length)break;(H[v+1&3]||H[v+2&3]||H[v+3&3])&&(V=H,u=v)}for(;C.data!==L;)if(e=C,!(C=C.next))return this;return(r=C.next)&&delete C.next,e?(r?e.next=r:delete e.next,this):H?(r?H[v]=r:delete H[v],(C=H[0]||H[1]||H[2]||H[3])&&C===(H[3]||H[2]||H[1]||H[0])&&!C.length&&(V?V[u]=C:this._root=C),this):(this._root=r,this)}function g6(L){for(var H=0,C=L.length;H<C;++H)this.remove(L[H]);return this}function O6(){return this._root}function y6(){var L=0;return this.visit(function(H){if(!H.length)do++L;while(H=H.next)}),L}function k6(L){var H=[],C,V=this._root,e,r,t,M,i;for(V&&H.push(new z(V,this._x0,this._y0,this._x1,this._y1));C=H.pop();)if(!L(V=C.node,r=C.x0,t=C.y0,M=C.x1,i=C.y1)&&V.length){var o=(r+M)/2,A=(t+i)/2;(e=V[3])&&H.push(new z(e,o,A,M,i)),(e=V[2])&&H.push(new z(e,r,A,o,i)),(e=V[1])&&H.push(new z(e,o,t,M,A)),(e=V[0])&&H.push(new z(e,r,t,o,A))}return this}function w6(L){var H=[],C=[],V;for(this._root&&H.push(new z(this._root,this._x0,this._y0,this._x1,this._y1));V=H.pop();){var e=V.node;if(e.length){var r,t=V.x0,M=V.y0,i=V.x1,o=V.y1,A=(t+i)/2,n=(M+o)/2;(r=e[0])&&H.push(new z(r,t,M,A,n)),(r=e[1])&&H.push(new z(r,A,M,i,n)),(r=e[2])&&H.push(new z(r,t,n,A,o)),(r=e[3])&&H.push(new z(r,A,n,i,o))}C.push(V)}for(;V=C.pop();)L(V.node,V.x0,V.y0,V.x1,V.y1);return this}function b6(L){return L[0]}function T6(L){return arguments.length?(this._x=L,this):this._x}function P6(L){return L[1]}function B6(L){return arguments.length?(this._y=L,this):this._y}function u5(L,H,C){var V=new p3(H??b6,C??P6,NaN,NaN,NaN,NaN);return L==null?V:V.addAll(L)}function p3(L,H,C,V,e,r){this._x=L,this._y=H,this._x0=C,this._y0=V,this._x1=e,this._y1=r,this._root=void 0}function a4(L){for(var H={data:L.data},C=H;L=L.next;)C=C.next={data:L.data};return H}var G,n4=l(()=>{G=u5.prototype=p3.prototype;G.copy=function(){var L=new p3(this._x,this._y,this._x0,this._y0,this._x1,this._y1),H=this._root,C,V;if(!H)return L;if(!H.length)return L._root=a4(H),L;for(C=[{source:H,target:L._root=new Array(4)}];H=C.pop();)for(var e=0;e<4;++e)(V=H.source[e])&&(V.length?C.push({source:V,target:H.target[e]=new Array(4)}):H.target[e]=a4(V));return L};G.add=x6;G.addAll=u6;G.cover=c6;G.data=Z6;G.extent=h6;G.find=S6;G.remove=f6;G.removeAll=g6;G.root=O6;G.size=y6;G.visit=k6;G.visitAfter=w6;G.x=T6;G.y=B6});function s3(){for(var L=0,H=arguments.length,C={},V;L<H;++L){if(!(V=arguments[L]+"")||V in C||/[\s.]/.test(V))throw new Error("illegal type: "+V);C[V]=[]}return new c5(C)}function c5(L){this._=L}function $6(L,H){return L.trim().split(/^|\s+/).map(function(C){var V="",e=C.indexOf(".");if(e>=0&&(V=C.slice(e+1),C=C.slice(0,e)),C&&!H.hasOwnProperty(C))throw new Error("unknown type: "+C);return{type:C,name:V}})}function F6(L,H){for(var C=0,V=L.length,e;C<V;++C)if((e=L[C]).name===H)return e.value}function d4(L,H,C){for(var V=0,e=L.length;V<e;++V)if(L[V].name===H){L[V]=R6,L=L.slice(0,V).concat(L.slice(V+1));break}return C!=null&&L.push({name:H,value:C}),L}var R6,m4=l(()=>{R6={value:()=>{}};c5.prototype=s3.prototype={constructor:c5,on:function(L,H){var C=this._,V=$6(L+"",C),e,r=-1,t=V.length;if(arguments.length<2){for(;++r<t;)if((e=(L=V[r]).type)&&(e=F6(C[e],L.name)))return e;return}if(H!=null&&typeof H!="function")throw new Error("invalid callback: "+H);for(;++r<t;)if(e=(L=V[r]).type)C[e]=d4(C[e],L.name,H);else if(H==null)for(e in C)C[e]=d4(C[e],L.name,null);return this},copy:function(){var L={},H=this._;for(var C in H)L[C]=H[C].slice();return new c5(L)},call:function(L,H){if((e=arguments.length-2)>0)for(var C=new Array(e),V=0,e,r;V<e;++V)C[V]=arguments[V+2];if(!this._.hasOwnProperty(L))throw new Error("unknown type: "+L);for(r=this._[L],V=0,e=r.length;V<e;++V)r[V].value.apply(H,C)},apply:function(L,H,C){if(!this._.hasOwnProperty(L))throw new Error("unknown type: "+L);for(var V=this._[L],e=0,r=V.length;e<r;++e)V[e].value.apply(H,C)}}});function v4(){return U1||(l4(E6),U1=w2.now()+S5)}function E6(){U1=0}function l3(){this._call=this._time=this._next=null}function x3(L,H,C){var V=new l3;return V.restart(L,H,C),V}function D6(){v4(),++L2;for(var L=Z5,H;L;)(H=U1-L._time)>=0&&L._call.call(void 0,H),L=L._next;--L2}function p4(){U1=(h5=w2.now())+S5,L2=y2=0;try{D6()}finally{L2=0,N6(),U1=0}}function _6(){var L=w2.now(),H=L-h5;H>s4&&(S5-=H,h5=L)}function N6(){for(var L,H=Z5,C,V=1/0;H;)H._call?(V>H._time&&(V=H._time),L=H,H=H._next):(C=H._next,H._next=null,H=L?L._next=C:Z5=C);k2=L,v3(V)}function v3(L){if(!L2){y2&&(y2=clearTimeout(y2));var H=L-U1;H>24?(L<1/0&&(y2=setTimeout(p4,Math.ceil(L-w2.now()-S5)+1)),O2&&(O2=clearInterval(O2))):(O2||(h5=w2.now(),O2=setInterval(_6,s4)),L2=1,l4(p4))}}var L2,y2,O2,s4,Z5,k2,h5,U1,S5,w2,l4,x4=l(()=>{L2=0,y2=0,O2=0,s4=1e3,h5=0,U1=0,S5=0,w2=typeof performance=="object"&&performance.now?performance:Date,l4=typeof window=="object"&&window.requestAnimationFrame?window.requestAnimationFrame.bind(window):function(L){setTimeout(L,17)};l3.prototype=x3.prototype={constructor:l3,restart:function(L,H,C){if(typeof L!="function")throw new TypeError("callback is not a function");C=(C==null?v4():+C)+(H==null?0:+H),!this._next&&k2!==this&&(k2?k2._next=this:Z5=this,k2=this),this._call=L,this._time=C,v3()},stop:function(){this._call&&(this._call=null,this._time=1/0,v3())}}});function Q(L){return function(){return L}}function O1(L){return(L()-.5)*1e-6}function I6(L){return L.x+L.vx}function W6(L){return L.y+L.vy}function u3(L){var H,C,V,e=1,r=1;typeof L!="function"&&(L=Q(L==null?1:+L));function t(){for(var o,A=H.length,n,d,m,c,x,v,u=0;u<r;++u)for(n=u5(H,I6,W6).visitAfter(M),o=0;o<A;++o)d=H[o],x=C[d.index],v=x*x,m=d.x+d.vx,c=d.y+d.vy,n.visit(h);function h(g,Z,T,R,K){var F=g.data,L1=g.r,E=x+L1;if(F){if(F.index>d.index){var u1=m-F.x-F.vx,c1=c-F.y-F.vy,n1=u1*u1+c1*c1;n1<E*E&&(u1===0&&(u1=O1(V),n1+=u1*u1),c1===0&&(c1=O1(V),n1+=c1*c1),n1=(E-(n1=Math.sqrt(n1)))/n1*e,d.vx+=(u1*=n1)*(E=(L1*=L1)/(v+L1)),d.vy+=(c1*=n1)*E,F.vx-=u1*(E=1-E),F.vy-=c1*E)}return}return Z>m+E||R<m-E||T>c+E||K<c-E}}function M(o){if(o.data)return o.r=C[o.data.index];for(var A=o.r=0;A<4;++A)o[A]&&o[A].r>o.r&&(o.r=o[A].r)}function i(){if(H){var o,A=H.length,n;for(C=new Array(A),o=0;o<A;++o)n=H[o],C[n.index]=+L(n,o,H)}}return t.initialize=function(o,A){H=o,V=A,i()},t.iterations=function(o){return arguments.length?(r=+o,t):r},t.strength=function(o){return arguments.length?(e=+o,t):e},t.radius=function(o){return arguments.length?(L=typeof o=="function"?o:Q(+o),i(),t):L},t}function U6(L){return L.index}function u4(L,H){var C=L.get(H);if(!C)throw new Error("node not found: "+H);return C}function Z4(L){var H=U6,C=n,V,e=Q(30),r,t,M,i,o,A=1;L==null&&(L=[]);function n(v){return 1/Math.min(M[v.source.index],M[v.target.index])}function d(v){for(var u=0,h=L.length;u<A;++u)for(var g=0,Z,T,R,K,F,L1,E;g<h;++g)Z=L[g],T=Z.source,R=Z.target,K=R.x+R.vx-T.x-T.vx||O1(o),F=R.y+R.vy-T.y-T.vy||O1(o),L1=Math.sqrt(K*K+F*F),L1=(L1-r[g])/L1*v*V[g],K*=L1,F*=L1,R.vx-=K*(E=i[g]),R.vy-=F*E,T.vx+=K*(E=1-E),T.vy+=F*E}function m(){if(t){var v,u=t.length,h=L.length,g=new Map(t.map((T,R)=>[H(T,R,t),T])),Z;for(v=0,M=new Array(u);v<h;++v)Z=L[v],Z.index=v,typeof Z.source!="object"&&(Z.source=u4(g,Z.source)),typeof Z.target!="object"&&(Z.target=u4(g,Z.target)),M[Z.source.index]=(M[Z.source.index]||0)+1,M[Z.target.index]=(M[Z.target.index]||0)+1;for(v=0,i=new Array(h);v<h;++v)Z=L[v],i[v]=M[Z.source.index]/(M[Z.source.index]+M[Z.target.index]);V=new Array(h),c(),r=new Array(h),x()}}function c(){if(t)for(var v=0,u=L.length;v<u;++v)V[v]=+C(L[v],v,L)}function x(){if(t)for(var v=0,u=L.length;v<u;++v)r[v]=+e(L[v],v,L)}return d.initialize=function(v,u){t=v,o=u,m()},d.links=function(v){return arguments.length?(L=v,m(),d):L},d.id=function(v){return arguments.length?(H=v,d):H},d.iterations=function(v){return arguments.length?(A=+v,d):A},d.strength=function(v){return arguments.length?(C=typeof v=="function"?v:Q(+v),c(),d):C},d.distance=function(v){return arguments.length?(e=typeof v=="function"?v:Q(+v),x(),d):e},d}function Q6(){let L=1;return()=>(L=(z6*L+G6)%c4)/c4}function q6(L){return L.x}function j6(L){return L.y}function b2(L){var H,C=1,V=.001,e=1-Math.pow(V,1/300),r=0,t=.6,M=new Map,i=x3(n),o=s3("tick","end"),A=Q6();L==null&&(L=[]);function n(){d(),o.call("tick",H),C<V&&(i.stop(),o.call("end",H))}function d(x){var v,u=L.length,h;x===void 0&&(x=1);for(var g=0;g<x;++g)for(C+=(r-C)*e,M.forEach(function(Z){Z(C)}),v=0;v<u;++v)h=L[v],h.fx==null?h.x+=h.vx*=t:(h.x=h.fx,h.vx=0),h.fy==null?h.y+=h.vy*=t:(h.y=h.fy,h.vy=0);return H}function m(){for(var x=0,v=L.length,u;x<v;++x){if(u=L[x],u.index=x,u.fx!=null&&(u.x=u.fx),u.fy!=null&&(u.y=u.fy),isNaN(u.x)||isNaN(u.y)){var h=K6*Math.sqrt(.5+x),g=x*X6;u.x=h*Math.cos(g),u.y=h*Math.sin(g)}(isNaN(u.vx)||isNaN(u.vy))&&(u.vx=u.vy=0)}}function c(x){return x.initialize&&x.initialize(L,A),x}return m(),H={tick:d,restart:function(){return i.restart(n),H},stop:function(){return i.stop(),H},nodes:function(x){return arguments.length?(L=x,m(),M.forEach(c),H):L},alpha:function(x){return arguments.length?(C=+x,H):C},alphaMin:function(x){return arguments.length?(V=+x,H):V},alphaDecay:function(x){return arguments.length?(e=+x,H):+e},alphaTarget:function(x){return arguments.length?(r=+x,H):r},velocityDecay:function(x){return arguments.length?(t=1-x,H):1-t},randomSource:function(x){return arguments.length?(A=x,M.forEach(c),H):A},force:function(x,v){return arguments.length>1?(v==null?M.delete(x):M.set(x,c(v)),H):M.get(x)},find:function(x,v,u){var h=0,g=L.length,Z,T,R,K,F;for(u==null?u=1/0:u*=u,h=0;h<g;++h)K=L[h],Z=x-K.x,T=v-K.y,R=Z*Z+T*T,R<u&&(F=K,u=R);return F},on:function(x,v){return arguments.length>1?(o.on(x,v),H):o.on(x)}}}function h4(){var L,H,C,V,e=Q(-30),r,t=1,M=1/0,i=.81;function o(m){var c,x=L.length,v=u5(L,q6,j6).visitAfter(n);for(V=m,c=0;c<x;++c)H=L[c],v.visit(d)}function A(){if(L){var m,c=L.length,x;for(r=new Array(c),m=0;m<c;++m)x=L[m],r[x.index]=+e(x,m,L)}}function n(m){var c=0,x,v,u=0,h,g,Z;if(m.length){for(h=g=Z=0;Z<4;++Z)(x=m[Z])&&(v=Math.abs(x.value))&&(c+=x.value,u+=v,h+=v*x.x,g+=v*x.y);m.x=h/u,m.y=g/u}else{x=m,x.x=x.data.x,x.y=x.data.y;do c+=r[x.data.index];while(x=x.next)}m.value=c}function d(m,c,x,v){if(!m.value)return!0;var u=m.x-H.x,h=m.y-H.y,g=v-c,Z=u*u+h*h;if(g*g/i<Z)return Z<M&&(u===0&&(u=O1(C),Z+=u*u),h===0&&(h=O1(C),Z+=h*h),Z<t&&(Z=Math.sqrt(t*Z)),H.vx+=u*m.value*V/Z,H.vy+=h*m.value*V/Z),!0;if(m.length||Z>=M)return;(m.data!==H||m.next)&&(u===0&&(u=O1(C),Z+=u*u),h===0&&(h=O1(C),Z+=h*h),Z<t&&(Z=Math.sqrt(t*Z)));do m.data!==H&&(g=r[m.data.index]*V/Z,H.vx+=u*g,H.vy+=h*g);while(m=m.next)}return o.initialize=function(m,c){L=m,C=c,A()},o.strength=function(m){return arguments.length?(e=typeof m=="function"?m:Q(+m),A(),o):e},o.distanceMin=function(m){return arguments.length?(t=m*m,o):Math.sqrt(t)},o.distanceMax=function(m){return arguments.length?(M=m*m,o):Math.sqrt(M)},o.theta=function(m){return arguments.length?(i=m*m,o):Math.sqrt(i)},o}function c3(L){var H=Q(.1),C,V,e;typeof L!="function"&&(L=Q(L==null?0:+L));function r(M){for(var i=0,o=C.length,A;i<o;++i)A=C[i],A.vx+=(e[i]-A.x)*V[i]*M}function t(){if(C){var M,i=C.length;for(V=new Array(i),e=new Array(i),M=0;M<i;++M)V[M]=isNaN(e[M]=+L(C[M],M,C))?0:+H(C[M],M,C)}}return r.initialize=function(M){C=M,t()},r.strength=function(M){return arguments.length?(H=typeof M=="function"?M:Q(+M),t(),r):H},r.x=function(M){return arguments.length?(L=typeof M=="function"?M:Q(+M),t(),r):L},r}function Z3(L){var H=Q(.1),C,V,e;typeof L!="function"&&(L=Q(L==null?0:+L));function r(M){for(var i=0,o=C.length,A;i<o;++i)A=C[i],A.vy+=(e[i]-A.y)*V[i]*M}function t(){if(C){var M,i=C.length;for(V=new Array(i),e=new Array(i),M=0;M<i;++M)V[M]=isNaN(e[M]=+L(C[M],M,C))?0:+H(C[M],M,C)}}return r.initialize=function(M){C=M,t()},r.strength=function(M){return arguments.length?(H=typeof M=="function"?M:Q(+M),t(),r):H},r.y=function(M){return arguments.length?(L=typeof M=="function"?M:Q(+M),t(),r):L},r}var z6,G6,c4,K6,X6,S4=l(()=>{n4();m4();x4();z6=1664525,G6=1013904223,c4=4294967296;K6=10,X6=Math.PI*(3-Math.sqrt(5))});var e2,Y6,J6,f4,g4,O4,y4,C8,k4,f5,h3,w4,S3,g5,f3=l(()=>{"use strict";S4();V2();e2=300,Y6=60,J6=6,f4=.25,g4=Math.PI*(3-Math.sqrt(5)),O4=20,y4=120,C8=140,k4=.25,f5=.01,h3=(L,H)=>[H*Math.cos(L*g4),H*Math.sin(L*g4)],w4=L=>1.4+1.15*Math.sqrt(L.weight),S3=L=>(w4(L)+J6)**2,g5=class{constructor(H){this.aspect=H;this.bodies=[];this.ties=[];this.groups=[];this.byId=new Map;this.crowded=!1;this.packing=b2().stop();this.simulation=b2().stop()}get moving(){return this.bodies.length>0&&(this.crowded?this.packing:this.simulation).alpha()>=f5}step(){(this.crowded?this.packing:this.simulation).tick(),this.crowded&&!this.moving&&this.seat()}update(H,C){let V=H.length>e2+(this.byId.size&&!this.crowded?Y6:0);V!==this.crowded&&([this.crowded,this.groups,this.byId]=[V,[],new Map]);let e=this.byId,r=this.regroup(H);for(;!V&&this.packing.alpha()>=f5;)this.packing.tick();let t=new Map,M=0;this.bodies=[...H].sort((i,o)=>Number(C1(o))-Number(C1(i))||o.weight-i.weight).map(i=>{let o=r.get(W1(i)),A=t.get(o)??0;t.set(o,A+1);let n=e.get(i.id);n?.group!==o&&M++;let[d,m]=A?h3(A+1,O4*Math.sqrt(A+1)):[0,0],{x:c,y:x}=n??{x:o.x+d,y:o.y+m},v=n?.group===o?n.seat:void 0;return{star:i,group:o,x:c,y:x,seat:v,radius:w4(i)}}),this.byId=new Map(this.bodies.map(i=>[i.star.id,i])),this.ties=C.flatMap(([i,o])=>{let[A,n]=[this.byId.get(i),this.byId.get(o)];return A&&n?[{source:A,target:n}]:[]}),V?this.seat():this.restart(e.size?Math.max(this.simulation.alpha(),M?k4:0):1)}seat(){let H=new Map(this.groups.map(V=>[V,V.taken]));for(let{group:V,star:e,seat:r}of this.bodies)r&&H.set(V,(H.get(V)??0)-S3(e));let C=new Set(this.groups.filter(V=>(H.get(V)??0)>f4*V.taken));for(let V of C)V.seats=V.taken=0;for(let V of this.bodies){let{group:e,star:r}=V;(!V.seat||C.has(e))&&(e.taken+=S3(r),V.seat=h3(e.seats,e.seats++&&Math.sqrt(e.taken))),[V.x,V.y]=[e.x+V.seat[0],e.y+V.seat[1]]}}regroup(H){let C=new Map(this.groups.map(A=>[A.id,A])),[V,e]=[new Map,new Map];for(let A of H){let n=W1(A);V.set(n,(V.get(n)??0)+1),e.set(n,(e.get(n)??0)+(this.crowded?S3(A)/(1-f4):O4**2))}let r=Math.sqrt([...e.values()].reduce((A,n)=>A+n,0)/H.length),t=[...V].some(([A,n])=>n>(C.get(A)?.size??0)),M=C.size?y4/4:y4,i=Math.sqrt(this.aspect),o=r*Math.sqrt(H.length/V.size)*1.4;return this.groups=[...V].sort(([A,n],[d,m])=>m-n||A.localeCompare(d)).map(([A,n],d)=>{let[m,c]=h3(d,o*Math.sqrt(d)),x=C.get(A)??{id:A,x:m*i,y:c/i,seats:0,taken:0};return Object.assign(x,{size:n,radius:Math.sqrt((e.get(A)??0)+r**2)+r})}),t&&(this.packing=b2(this.groups).stop().alpha(C.size?k4:1).alphaDecay(1-f5**(1/M)).force("apart",u3(A=>A.radius)).force("x",c3().strength(.05/this.aspect**1.5)).force("y",Z3().strength(.05*this.aspect))),new Map(this.groups.map(A=>[A.id,A]))}restart(H){let C=e=>C1(e.star)?.6:.09,V=this.ties.filter(e=>e.source.group===e.target.group);this.simulation=b2(this.bodies).stop().alpha(H).alphaDecay(1-f5**(1/C8)).force("x",c3(e=>e.group.x).strength(C)).force("y",Z3(e=>e.group.y).strength(C)).force("ties",Z4(V).distance(e=>e.source.radius+e.target.radius+26).strength(.5)).force("apart",u3(e=>e.radius+5)).force("repel",h4().strength(-62).distanceMax(100))}}});function g3(L,H,C,V,e){let r=V.map(i=>({dot:i,rank:i8(i,C)})).filter(({rank:i})=>i<I.none).sort((i,o)=>i.rank-o.rank),t=V.filter(i=>!i.dim),M=[];for(let{dot:i,rank:o}of r.slice(0,V8)){if(o>I.lit&&M.length>e.width*e.height/e8+4)break;let{body:A}=i,n=a8(A.star.name);L.font=`${C1(A.star)||o===I.asked?`500 ${e.width<M8?12:13}px`:"11.5px"} ${H}`;let d=L.measureText(n).width,m=g=>Math.min(e.width-d/2-6,Math.max(d/2+6,g)),c=o8(i,d,o===I.hub?V:[],o<=I.reason&&C.trail.length>1).map(([g,Z])=>[Z===i.y?g:m(g),Z]).filter(([g,Z])=>g===m(g)&&Math.min(Z,e.height-Z)>10).filter(([g,Z])=>!M.some(T=>T4(T.x-g,(T.width+d)/2+8,T.y-Z,H8))),x=g=>c.find(([Z,T])=>!t.some(R=>T4(R.x-Z,d/2+R.radius,R.y-T,6+R.radius)&&g(R))),v=()=>x(g=>g.body.group!==A.group)??c[0],[u,h]=x(()=>!0)??(o<=I.hub?v():void 0)??[];u&&h&&M.push({body:A,text:n,font:L.font,x:u,y:h,width:d,strong:o<=I.lit||o>I.hub&&V.length<=t8})}return M}function i8({body:L,radius:H,dim:C},V){return L===V.pointed||L===V.trail[0]?I.asked:V.trail.includes(L)?I.reason:V.lit?C?I.none:I.lit:V.labels?C1(L.star)?I.hub:L.group.size===1?I.lone:H>=L8?I.other:I.none:I.none}function o8({x:L,y:H,radius:C,body:V},e,r,t){let M=r.filter(m=>m.body.group===V.group),o=[...(M.length?[Math.max(...M.map(m=>m.y+m.radius))+12,Math.min(...M.map(m=>m.y-m.radius))-12]:[]).filter(m=>Math.abs(m-H)<r8),H+C+12,H-C-12],A=C+10+e/2,n=[L+A,L-A].map(m=>[m,H]),d=o.map(m=>[L,m]);return t?[...n,...d]:[...d,...n]}function a8(L){let H=[...L];return H.length>b4?`${H.slice(0,b4-1).join("")}…`:L}var b4,H8,V8,L8,e8,r8,t8,M8,I,T4,P4=l(()=>{"use strict";V2();b4=26,H8=16,V8=80,L8=4.6,e8=13e3,r8=110,t8=25,M8=420,I={asked:0,reason:1,lit:2,hub:3,lone:4,other:5,none:6};T4=(L,H,C,V)=>Math.abs(L)<H&&Math.abs(C)<V});function P2(L,H,C){let[V,e]=[Math.ceil(H.width*C),Math.ceil(H.height*C)];(L.width!==V||L.height!==e)&&Object.assign(L,{width:V,height:e});let r=L.getContext("2d");return r.resetTransform(),r.clearRect(0,0,V,e),r.scale(V/H.width,e/H.height),r}function O3(L,H,C,V){L.beginPath(),L.arc(H,C,V,0,T2),L.fill()}function O5(L,H,C,V,e){L.lineWidth=e,L.beginPath(),L.arc(H,C,V,0,T2),L.stroke()}function B4(L,H,C,V){L.moveTo(H,C-V),L.quadraticCurveTo(H,C,H+V,C),L.quadraticCurveTo(H,C,H,C+V),L.quadraticCurveTo(H,C,H-V,C),L.quadraticCurveTo(H,C,H,C-V)}function R4(L,H,C,V,e){let r=Math.atan2(C[1]-V[1],C[0]-V[0]),t=([i,o],A,n=0)=>[i+A*Math.cos(r+n),o+A*Math.sin(r+n)],M=t(V,e);L.lineWidth=1.5,L.beginPath(),L.moveTo(...H),L.quadraticCurveTo(...C,...M),L.moveTo(...t(M,6,.5)),L.lineTo(...M),L.lineTo(...t(M,6,-.5)),L.stroke()}var T2,y3,$4=l(()=>{"use strict";T2=2*Math.PI;y3=([L,H],[C,V])=>[(L+C)/2+(V-H)/6,(H+V)/2-(C-L)/6]});function*k3(L,H,C){for(let[V,e]of L.entries())H&&V%m8===0&&(yield),C(e)}var B2,A8,F4,n8,d8,m8,E4,R2,D4,y5,_4=l(()=>{"use strict";P4();f3();$4();V2();B2=64,A8=1/3,F4=.2,n8=.4,d8=40,m8=350,E4=()=>Math.min(devicePixelRatio,2),R2=(L,H)=>Math.max(1.2,L.radius*(H>1?Math.sqrt(H):H**.85)),D4=(L,H)=>({x:C,y:V})=>[(C-L.x)*L.zoom+H.width/2,(V-L.y)*L.zoom+H.height/2];y5=class{constructor(H,C,V){this.shown=H;this.spare=C;this.top=V;this.colours=new Map;this.glows=new Map;this.dark=!1;this.font=""}restyle(H){this.dark=H,this.font="",this.colours.clear(),this.glows.clear()}slide(H,C){if(!this.painted)return"badly";let V=this.painted.scene.camera,e=H.zoom/V.zoom,[r,t]=[(V.x-H.x)*H.zoom,(V.y-H.y)*H.zoom],M=Math.max(Math.abs(r)/C.width,Math.abs(t)/C.height,Math.abs(Math.log(e))),i=M?`translate(${r}px, ${t}px) scale(${e})`:"";for(let o of[...this.shown,this.top])o.style.transform=i;return M?M<=n8&&this.painted.dots.length>e2?"roughly":"badly":"exactly"}*paint(H,C){let{camera:V,lit:e}=H,r=D4(V,C),t=[];for(let d of H.layout.bodies){let[m,c]=r(d);Math.min(m,c,C.width-m,C.height-c)<-d8||t.push({body:d,x:m,y:c,radius:R2(d,V.zoom),dim:!!e&&!e.has(d.star.id)})}let M=t.length>e2&&!H.layout.moving,[i,o]=M?this.spare:this.shown;yield*this.light(P2(i,C,A8),H,t,r,M);let A=P2(o,C,E4());yield*this.lines(A,H,r,M),yield*k3(t,M,d=>this.star(A,d,this.colour(H.palette.of(d.body.star)))),M&&(yield),this.font||=getComputedStyle(this.top).fontFamily;let n=g3(A,this.font,H,t,C);if(M){yield,[this.shown,this.spare]=[this.spare,this.shown];for(let d of[...this.shown,...this.spare])d.classList.toggle("spare")}this.painted={scene:H,dots:t,size:C,labels:n}}annotate(H){if(!this.painted)return;let{scene:C,dots:V,size:e,labels:r}=this.painted,t=P2(this.top,e,E4());t.globalAlpha=1;for(let M of new Set([C.trail[0],H]))M&&(t.strokeStyle=this.colour(M===C.trail[0]?"text":"muted"),O5(t,...D4(C.camera,e)(M),R2(M,C.camera.zoom)+5,1.5));this.names(t,C.palette,H?g3(t,this.font,{...C,pointed:H},V,e):r)}*light(H,C,V,e,r){let t=(o,A,n,d,m)=>{H.globalAlpha=m,H.drawImage(this.glow(o),A-d,n-d,2*d,2*d)};for(let o of C.layout.groups){let A=o.radius*C.camera.zoom*1.7;t(C.palette.ofGroup(o.id),...e(o),A,C.lit?.07:this.dark?.24:.2)}let M=(this.dark?.95:.65)*(V.length>e2?.6:1),i=V.filter(o=>!o.dim);yield*k3(i,r,({body:o,x:A,y:n,radius:d})=>{let m=o.star.heat**2.5;m>.05&&t(C.palette.of(o.star),A,n,d*(2+2.8*m)+3,m*M)})}*lines(H,C,V,e){let r=C.trail[0],t=C.layout.bodies.length>e2;H.lineWidth=e?1/H.getTransform().a:1,yield*k3(C.layout.ties,e,({source:M,target:i})=>{let o=M===r||i===r,A=M.group===i.group;e&&!A&&!o||(H.globalAlpha=o?.85:(C.lit?F4:1)*(A&&!t?.45:.22),H.strokeStyle=this.colour(C.palette.of(M.star)),H.beginPath(),H.moveTo(...V(M)),A?H.lineTo(...V(i)):H.quadraticCurveTo(...y3(V(M),V(i)),...V(i)),H.stroke())}),H.globalAlpha=.9,H.strokeStyle=this.colour("text"),C.trail.slice(1).forEach((M,i)=>{let o=C.trail[i],[A,n]=[V(o),V(M)],d=o.group===M.group?A:y3(A,n);R4(H,A,d,n,R2(M,C.camera.zoom)+3)})}star(H,{body:{star:C},x:V,y:e,radius:r,dim:t},M){H.globalAlpha=t?F4:C.faded?.45:1,H.fillStyle=H.strokeStyle=M,H.beginPath(),C.kind==="scar"?B4(H,V,e,r*1.7):C.archived?(H.fillStyle=this.colour("surface"),H.arc(V,e,r,0,T2)):C.kind==="taught"?H.rect(V-r*.85,e-r*.85,r*1.7,r*1.7):H.arc(V,e,r,0,T2),H.fill(),C.archived&&O5(H,V,e,r,1.3),!(r<2)&&(this.dark&&!t&&C.heat>.5&&!C.pinned&&!["scar","taught"].includes(C.kind)&&(H.globalAlpha=C.heat**3*.75,H.fillStyle="white",O3(H,V,e,r*.62),H.globalAlpha=1),C.private&&(H.setLineDash([1.5,2.5]),O5(H,V,e,r+2.5,1),H.setLineDash([])),C.pinned&&(H.fillStyle=this.colour("surface"),O3(H,V,e,r*.35)))}names(H,C,V){H.textAlign="center",H.textBaseline="middle",H.lineJoin="round",H.lineWidth=3,H.strokeStyle=this.colour("surface");for(let{text:e,font:r,x:t,y:M,body:i,strong:o}of V){H.font=r,H.globalAlpha=.7,H.strokeText(e,t,M);let A=C1(i.star)&&!o;H.globalAlpha=A||o?1:.78,H.fillStyle=this.colour(A?C.of(i.star):"text"),H.fillText(e,t,M),A&&(H.globalAlpha=.4,H.fillStyle=this.colour("text"),H.fillText(e,t,M))}}colour(H){let C=this.colours.get(H)??getComputedStyle(this.top).getPropertyValue(`--${H}`);return this.colours.set(H,C),C}glow(H){let C=this.glows.get(H);if(C)return C;let V=document.createElement("canvas"),e=P2(V,{width:B2,height:B2},1),r=B2/2,t=e.createRadialGradient(r,r,0,r,r,r);for(let M=0;M<=8;M++)t.addColorStop(M/8,`rgb(0 0 0 / ${(1-(M/8)**2)**4})`);for(let M of[t,this.colour(H)])e.fillStyle=M,e.fillRect(0,0,B2,B2),e.globalCompositeOperation="source-in";return this.glows.set(H,V),V}}});var k5,s8,l8,v8,x8,u8,A1,N4=l(()=>{"use strict";B();b();P();j();$();M4();o4();f3();_4();v5();k5=1.6,s8=110,l8=6,v8=150,x8=64,u8={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},A1=class extends k{constructor(){super(...arguments);this.labels=!0;this.size={width:0,height:0};this.frame=0;this.drawnAt=0;this.outdated=!0;this.calm=matchMedia("(prefers-reduced-motion: reduce)");this.resizes=new ResizeObserver(()=>this.resize());this.repaint=()=>{this.outdated=!0,this.redraw()}}connectedCallback(){super.connectedCallback(),this.resizes.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizes.disconnect()}focus(){this.renderRoot.querySelector(".glass")?.focus({preventScroll:!0})}render(){return a`<div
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
        ${this.wish&&N(J3,this.t("memory.fit"),()=>this.fit())}
        ${N(z2,this.t("memory.zoom_out"),()=>this.zoom(1/k5))}
        ${N(m0,this.t("memory.zoom_in"),()=>this.zoom(k5))}
      </div>`}firstUpdated(){let C=[...this.renderRoot.querySelectorAll("canvas")],V=()=>C.splice(0,2);this.painter=new y5(V(),V(),C[0]),i4(this.renderRoot.querySelector(".glass"),{pan:(e,r)=>{let{x:t,y:M,zoom:i}=this.camera??this.goal();this.camera=this.wish={x:t-e/i,y:M-r/i,zoom:i}},zoom:(e,r,t)=>{this.zoom(e,r,t),this.camera=this.wish},tap:(e,r,t)=>this.choose(this.under(e,r,t?20:8)?.star),hover:e=>this.point(e&&this.under(...e,8))})}willUpdate(C){super.willUpdate(C),C.has("attention")&&(this.wish=void 0)}updated(C){C.has("hass")&&this.painter?.restyle(this.hasAttribute("dark")),C.has("chart")&&this.layout?.update(this.chart.stars,this.chart.links),this.outdated||=[...C.keys()].some(V=>V!=="wish"&&V!=="pointed"),this.redraw()}resize(){if(this.size={width:this.clientWidth,height:this.clientHeight},!this.size.width||!this.size.height)return;let C=Math.min(2.2,Math.max(.7,this.size.width/this.size.height));(!this.layout||!this.attention.lit&&Math.abs(Math.log(C/this.layout.aspect))>.45)&&(this.layout=new g5(C),this.layout.update(this.chart.stars,this.chart.links),this.camera=this.wish=void 0),this.repaint()}redraw(){this.frame||=requestAnimationFrame(C=>{this.frame=0,this.layout&&this.size.width&&this.size.height&&this.draw(this.layout,C)})}draw(C,V){let e=this.calm.matches,r=e||C.crowded,t=performance.now()+(r?l8:0);for(this.outdated||=C.moving;C.moving&&(C.step(),!(performance.now()>=t)););let M=this.goal();if(!(r&&C.moving)){let o=e?1:1-Math.exp(-Math.min(V-this.drawnAt,50)/s8);this.camera=r4(this.camera??M,M,o),this.painter&&this.show(this.painter,C,this.camera)}this.drawnAt=V;let i=C.moving||this.camera!==M||this.outdated||!!this.painting;this.toggleAttribute("moving",i),i&&this.redraw()}show(C,V,e){if(!this.painting&&(this.outdated||C.slide(e,this.size)==="badly")){let{palette:t,labels:M,attention:i}=this,o=this.bodies(i.trail);this.painting=C.paint({layout:V,palette:t,camera:e,labels:M,trail:o,lit:i.lit},this.size),this.outdated=!1}let r=this.painting?.next().done;r&&(this.painting=void 0),(r||this.annotated!==this.pointed)&&C.annotate(V.byId.get(this.pointed?.id??"")),this.annotated=this.pointed,clearTimeout(this.resting),C.slide(e,this.size)!=="exactly"&&(this.resting=setTimeout(this.repaint,v8))}goal(){if(this.wish)return this.wish;let C=this.bodies(this.attention.lit??[]);return C.length?d3(C,this.size,x8):this.whole()}whole(){return d3(this.layout?.bodies??[],this.size)}bodies(C){return[...C].flatMap(V=>this.layout?.byId.get(V)??[])}under(C,V,e){let{x:r,y:t,zoom:M}=this.camera??this.goal(),i=o=>Math.hypot((o.x-r)*M-C,(o.y-t)*M-V)-R2(o,M);return m3(this.layout?.bodies??[],i,e)}zoom(C,V=0,e=0){let r=this.wish??this.camera??this.goal();this.wish=e4(r,Math.min(4,Math.max(this.whole().zoom*.7,r.zoom*C)),V,e)}fit(){this.wish=void 0,this.focus()}point(C){this.pointed=C?.star}choose(C){this.dispatchEvent(new CustomEvent("choose",{detail:C?.id??null}))}onKey(C){if(C.ctrlKey||C.metaKey||C.altKey)return;let V=u8[C.key];if(V)this.walk(V);else if(C.key==="Enter"||C.key===" ")this.choose(this.pointed);else if(C.key==="+"||C.key==="=")this.zoom(k5);else if(C.key==="-")this.zoom(1/k5);else if(C.key==="0")this.fit();else return;C.preventDefault()}walk(C){let V=this.layout?.bodies??[],[e]=this.bodies([this.pointed?.id??"",...this.attention.trail]),r=e?t4(V,e,C)??e:V[0];if(!r)return;this.point(r);let{x:t,y:M,zoom:i}=this.goal(),o=(A,n)=>Math.abs(A)*i>n/2-16;(o(r.x-t,this.size.width)||o(r.y-M,this.size.height))&&(this.wish={x:r.x,y:r.y,zoom:i})}};A1.styles=[k.styles,K7],s([O({attribute:!1})],A1.prototype,"chart",2),s([O({attribute:!1})],A1.prototype,"palette",2),s([O({attribute:!1})],A1.prototype,"attention",2),s([O({attribute:!1})],A1.prototype,"labels",2),s([f()],A1.prototype,"pointed",2),s([f()],A1.prototype,"wish",2);customElements.define("tomte-memory-sky",A1)});function I4(L){let H=new Map;for(let{cluster:t}of L.stars)H.set(t,(H.get(t)??0)+1);let C=({subject:t,kind:M,id:i})=>t&&M==="topic"&&H.get(i)===2,V=L.stars.filter(t=>!C(t)),e=new Map(V.map((t,M)=>[t,M])),r=L.links.flatMap(([t,M,i])=>{let[o,A]=[t,i].map(n=>e.get(L.stars[n]));return o===void 0||A===void 0?[]:[[o,M,A]]});return{...L,stars:V,links:r,leftOut:new Set(L.stars.filter(C).map(({id:t})=>t))}}var W4,U4,z4=l(()=>{"use strict";W4=(L,{leftOut:H})=>L.filter(({id:C})=>!H.has(C)).sort((C,V)=>+!V.subject-+!C.subject),U4=(L,{leftOut:H})=>({...L,why:L.why.filter(({id:C})=>!H.has(C)),links:L.links.filter(({star:C})=>!H.has(C.id))})});var F2,Q4,c8,Z8,G4,$2,q4=l(()=>{"use strict";B();b();P();t1();$();N1();q7();C4();L4();A3();N4();v5();z4();F2={min:10,max:2e3,usual:500},Q4={min:200,max:1200},c8=250,Z8=200,G4=(L,{min:H,max:C})=>Math.round(Math.min(C,Math.max(H,L))),$2=class extends w{constructor(){super(...arguments);this.topic="memory";this.icon=I5;this.query="";this.chosen=null;this.palette=new x5;this.chart={stars:[],links:[]};this.attention={trail:[]};this.follow=async C=>{await this.choose(C),await this.refocus()};this.change=async(C,V)=>{let e=this.data?.detail?.star.id,r=await this.act(async()=>{this.chosen=(await this.ask(`memory/${C}`,{memory_id:e,...V})).id??null});return r&&!this.chosen&&await this.refocus(),r}}getCardSize(){return 11}async load(){let[C,V]=[this.data,this.query.trim()],e=G4(Number(this.config.limit)||F2.usual,F2),[r,t]=await Promise.all([this.ask("memory/view",{limit:e,known:C?.view.version??void 0}),this.chosen?this.read(this.chosen):void 0]),M="stars"in r?I4(r):C.view,i=t&&U4(t,M);if(!V)return{view:M,query:V,detail:i};if(M===C?.view&&V===C.query)return{...C,detail:i};let{stars:o,exact:A}=await this.ask("memory/search",{query:V}),n=Q7(M,V,A?o:[]);return{view:M,query:V,detail:i,found:W4(n.length?n:o,M),exact:n.length>0}}read(C){return this.ask("memory/read",{memory_id:C}).catch(V=>{if(V.code!=="not_found")throw V;this.chosen===C&&(this.chosen=null)})}willUpdate(C){if(super.willUpdate(C),!C.has("data")||!this.data)return;let{view:V,found:e,detail:r}=this.data,t=C.get("data"),[M,i]=[z7(V,e??[],r),G7(V,e,r)],o=({stars:n})=>JSON.stringify(n.slice(V.stars.length)),A=({lit:n,trail:d})=>JSON.stringify([n&&[...n].sort(),d]);(V!==t?.view||o(M)!==o(this.chart))&&(this.chart=M),A(i)!==A(this.attention)&&(this.attention=i),this.palette.meet(V.stars)}actions({view:C}){let V=C.stars.filter(e=>!e.subject).length;return V?a`<small>${this.t(C.more?"memory.count_of_more":"memory.count",{count:V})}</small>`:p}content(C){let V=Number(this.config.height)?`--height: ${G4(Number(this.config.height),Q4)}px`:"";return a`<label class="search">
        ${y(o0)}
        <input
          type="search"
          maxlength=${Z8}
          placeholder=${this.t("memory.search")}
          aria-label=${this.t("memory.search")}
          .value=${this.query}
          @input=${this.onInput}
        />
      </label>
      ${this.chart.stars.length||C.found?this.stage(C,V):this.empty(C.view)}`}empty({graph:C}){let V=C?"empty":"away";return J(C?I5:j3,this.t(`memory.${V}.title`),this.t(`memory.${V}.hint`))}stage(C,V){let r=["scar","archived","faded","private","pinned","taught"].filter(t=>this.chart.stars.some(M=>t==="scar"||t==="taught"?M.kind===t:M[t]));return a`<div class="stage" style=${V}>
        <tomte-memory-sky
          .hass=${this.hass}
          .chart=${this.chart}
          .attention=${this.attention}
          .palette=${this.palette}
          .labels=${this.config.labels!==!1}
          @choose=${t=>this.choose(t.detail)}
          @keydown=${t=>t.key==="Escape"&&this.choose(null)}
        ></tomte-memory-sky>
        ${this.aside(C)}
      </div>
      <ul class="legend">
        <li class="key">${this.t(C.view.graph?"memory.key":"memory.away.hint")}</li>
        ${r.map(t=>a`<li><i class="mark ${t}"></i>${this.t(`memory.marks.${t}`)}</li>`)}
      </ul>`}aside({found:C,exact:V,detail:e}){if(e)return a`<aside>
        <tomte-memory-detail
          .hass=${this.hass}
          .detail=${e}
          .palette=${this.palette}
          .busy=${this.busy}
          .change=${this.change}
          .choose=${this.follow}
        ></tomte-memory-detail>
      </aside>`;if(!C)return p;let r=V?"found":C.length?"close":"none",t=M=>M.text===M.name?"":M.text;return a`<aside class="found">
      <p class="muted" role="status">${this.t(`memory.${r}`,{count:C.length})}</p>
      <ul>
        ${C.map(M=>a`<li>${l5(M,this.palette,t(M),()=>this.follow(M.id))}</li>`)}
      </ul>
    </aside>`}onInput(C){this.query=C.target.value,this.chosen=null,clearTimeout(this.typing),this.typing=setTimeout(()=>this.reload(),c8)}async choose(C){if(C===this.chosen)return;this.chosen=C,await this.reload(),await this.updateComplete;let V=this.renderRoot.querySelector("tomte-memory-detail");await V?.updateComplete,V?.reveal()}async refocus(){let C=e=>this.renderRoot.querySelector(e);await this.updateComplete;let V=C("tomte-memory-detail");await V?.updateComplete,C("aside")?.scrollTo(0,0),(V??C("aside button")??C("tomte-memory-sky"))?.focus()}};$2.styles=[w.styles,Y7],s([f()],$2.prototype,"query",2);H1("memory",$2,[{name:"limit",selector:{number:{min:F2.min,max:F2.max,step:10}},default:F2.usual},{name:"height",selector:{number:{...Q4,step:20,mode:"box",unit_of_measurement:"px"}}},{name:"labels",selector:{boolean:{}},default:!0}])});var l1,j4=l(()=>{e1();s1();l1=X(class extends q{constructor(L){if(super(L),L.type!==U.ATTRIBUTE||L.name!=="class"||L.strings?.length>2)throw Error("`classMap()` can only be used in the `class` attribute and must be the only part in the attribute.")}render(L){return" "+Object.keys(L).filter(H=>L[H]).join(" ")+" "}update(L,[H]){if(this.st===void 0){this.st=new Set,L.strings!==void 0&&(this.nt=new Set(L.strings.join(" ").split(/\s/).filter(V=>V!=="")));for(let V in H)H[V]&&!this.nt?.has(V)&&this.st.add(V);return this.render(H)}let C=L.element.classList;for(let V of this.st)V in H||(C.remove(V),this.st.delete(V));for(let V in H){let e=!!H[V];e===this.st.has(V)||this.nt?.has(V)||(e?(C.add(V),this.st.add(V)):(C.remove(V),this.st.delete(V)))}return D}})});var w5=l(()=>{j4()});function K4({evidence:{values:L,first:H,recent:C},weekends:V}){return L.map((e,r)=>{let t=H?Date.parse(H)/1e3+r*86400:r,M=V?new Date(t*1e3).getUTCDay()%6===0:r>=L.length-C;return{at:t,value:e,compared:M}})}function X4({evidence:{values:L,usual:H,unit:C}}){let V=[...L,H].filter(M=>M!==null),[e,r]=[Math.min(...V),Math.max(...V)];if(C!=="clock")return[0,Math.max(1,Math.ceil(r))];let t=30;return[t*(Math.ceil(e/t)-1),t*(Math.floor(r/t)+1)]}var Y4=l(()=>{"use strict"});var h8,S8,r2,J4=l(()=>{"use strict";b();P();w5();C2();j();i1();Y4();h8=7,S8=[0,6,12,18],r2=class extends k{render(){let{measure:H,evidence:C}=this.plot,[V,[e,r]]=[K4(this.plot),X4(this.plot)],t=o=>W({"--share":`${100*(o-e)/(r-e)}%`}),M=o=>a`<span title=${this.reading(o)}>
        ${o.value===null?p:a`<i class=${l1({compared:o.compared})} style=${t(o.value)}></i>`}
      </span>`,i=`noticed.measures.${H}`;return a`<figure>
      ${r1(i)?a`<figcaption>${this.t(i)}</figcaption>`:p}
      <div class="plot" role="img" aria-label=${V.map(o=>this.reading(o)).join("; ")}>
        <div class="scale"><span>${this.amount(r)}</span><span>${this.amount(e)}</span></div>
        <div class="area ${C.unit==="clock"?"dots":""}">
          ${V.map(M)}
          ${C.usual===null?p:a`<div class="usual" style=${t(C.usual)}></div>`}
        </div>
        ${this.axis(V)}
      </div>
      ${this.legend(V)}
    </figure>`}axis(H){let C=(i,o)=>a`<div class="axis ${i}">${o.map(A=>a`<span>${A}</span>`)}</div>`,{format:V}=this;if(this.plot.evidence.step==="hour"){let i=S8.map(o=>V.hour(o));return C("hours",i)}let e=H.length<=h8,r=e?H:H.filter((i,o)=>o%(H.length-1)===0),t=e?{weekday:"short"}:{day:"numeric",month:"short"},M=r.map(({at:i})=>V.of(i,{...t,timeZone:"UTC"}));return C(e?"days":"",M)}legend(H){let{weekends:C,evidence:V}=this.plot,e=H.filter(t=>t.compared).flatMap(({value:t})=>t??[]),r=[];if(V.usual!==null){let t=this.amount(V.usual);r.push(a`<b class="usual"></b>${this.t(C?"noticed.weekdays":"noticed.usual",{value:t})}`)}if(e.length){let t=[Math.min(...e),Math.max(...e)].map(i=>this.amount(i)),M=[...new Set(t)].join(" – ");r.push(a`<i class="compared"></i>${this.t(C?"noticed.weekends":"noticed.recent",{value:M})}`)}return r.length?a`<ul class="legend">${r.map(t=>a`<li>${t}</li>`)}</ul>`:p}reading({at:H,value:C}){return`${this.plot.evidence.step==="hour"?this.format.hour(H):this.format.of(H,{weekday:"short",day:"numeric",month:"short",timeZone:"UTC"})}: ${C===null?this.t("noticed.not_counted"):this.amount(C)}`}amount(H){let{unit:C}=this.plot.evidence,V=Math.round(H);return C==="clock"?this.format.clock(V):C==="minutes"?V?this.format.length(V,"short"):"0":C==="percent"?this.format.percent(H/100):C==="watts"?this.t("noticed.watts",{value:V}):V.toLocaleString(this.hass.language)}};r2.styles=[k.styles,S`
      figure { color: var(--muted); font-size: 0.86em; }
      .plot { direction: ltr; display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 4px 8px; margin-top: 12px; }
      .scale { display: flex; flex-direction: column; justify-content: space-between; margin: -0.7em 0; text-align: end; white-space: nowrap; }
      .area { position: relative; display: flex; height: 76px; border-block: 1px solid var(--line); border-top-style: dotted; }
      .area span { position: relative; flex: 1; }
      .area i { position: absolute; bottom: 0; left: 50%; width: min(72%, 32px); height: max(1px, var(--share)); border-radius: 2px 2px 0 0; translate: -50%; }
      .dots i { bottom: var(--share); width: 6px; height: 6px; border-radius: 50%; translate: -50% 50%; }
      i { background: var(--lake); print-color-adjust: exact; forced-color-adjust: none; }
      figure:has(.compared) i { background: color-mix(in srgb, var(--lake) 55%, transparent); }
      figure:has(.compared) i.compared { background: var(--ember); }
      .usual { border-top: 1.5px dashed var(--text); }
      .area .usual { position: absolute; inset: auto 0 var(--share); pointer-events: none; }
      .axis { grid-column: 2; display: flex; justify-content: space-between; white-space: nowrap; }
      .axis.days span { flex: 1; min-width: 0; text-align: center; }
      .axis.hours span { flex: 1; }
      .legend { display: flex; flex-wrap: wrap; gap: 2px 16px; margin-top: 6px; }
      .legend li { display: flex; align-items: center; gap: 6px; }
      .legend i { width: 10px; height: 10px; border-radius: 2px; }
      .legend .usual { width: 16px; }
    `],s([O({attribute:!1})],r2.prototype,"plot",2),r2=s([_("tomte-noticed-plot")],r2)});var C9,E2,H9=l(()=>{"use strict";B();b();P();D1();t1();$();N1();i1();J4();C9=4,E2=class extends w{constructor(){super(...arguments);this.topic="noticed";this.icon=Y3;this.unfolded=!1}load(){return this.ask("noticed/read",{language:this.hass.language})}content({observations:C}){if(!C.length)return J(this.icon,this.t("noticed.empty"),this.t("noticed.empty_hint"));let V=C.slice(0,Math.max(1,Number(this.config.observations)||C9)),e=C.length-V.length,r=()=>{this.unfolded=!this.unfolded},t=a`<button aria-expanded=${this.unfolded} @click=${r}>
      ${this.unfolded?this.t("common.fewer"):this.t("common.more",{count:e})}
    </button>`;return a`<div class="list">
        ${Y(this.unfolded?C:V,({id:M})=>M,M=>this.observation(M))}
      </div>
      ${e?t:p}`}observation(C){let{time:V,text:e,grounds:r,plot:t}=C,M=this.titleOf(C),i=a`<details>
      <summary class="row">${this.t("noticed.grounds")}${y(q1)}</summary>
      <p>${r}</p>
    </details>`;return a`<article class="well" aria-label=${M}>
      <div class="about">
        <h3>${M}</h3>
        ${C.private?a`<span class="chip">${y(M1)}${this.t("common.private")}</span>`:p}
        <small>${this.format.relative(V)}</small>
      </div>
      <p>${e}</p>
      ${t?a`<tomte-noticed-plot .hass=${this.hass} .plot=${t}></tomte-noticed-plot>`:p}
      ${r?i:p}
    </article>`}titleOf({kind:C,plot:V}){let e=C==="weekly"&&V?.evidence.first;if(!e)return this.t(r1(`noticed.kinds.${C}`)?`noticed.kinds.${C}`:"noticed.title");let r=this.format.of(e,{day:"numeric",month:"long",timeZone:"UTC"});return this.t("noticed.week",{date:r})}};E2.styles=[w.styles,S`
      :host { --hue: var(--lake); }
      .list { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 380px), 1fr)); gap: 12px; }
      article { display: flex; flex-direction: column; gap: 10px; min-width: 0; padding-bottom: 4px; }
      article:not(:has(details)) { padding-bottom: 14px; }
      .about { display: flex; flex-wrap: wrap; align-items: baseline; gap: 2px 8px; margin-bottom: -6px; }
      h3 { flex: 1 1 auto; margin: 0; }
      summary.row { gap: 4px; width: fit-content; border-radius: 6px; color: var(--link); font-weight: 500; list-style: none; cursor: pointer; }
      summary::-webkit-details-marker { display: none; }
      [open] summary .icon { rotate: 180deg; }
      details { margin-top: -6px; }
      details p { margin-bottom: 10px; color: var(--muted); }
      .content > button { justify-self: start; margin: -12px 0 -4px; }
    `],s([f()],E2.prototype,"unfolded",2);H1("noticed",E2,[{name:"observations",selector:{number:{min:1,max:20,mode:"box"}},default:C9}])});function b5(L="content"){let{path:H,bell:C}=V9[L]??V9.content,V=e5`<circle cx="38" cy="65" r="3.4"/><circle cx="62" cy="65" r="3.4"/>`;return a`<svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
    <path fill="#3d5a6c" d="M29 61C20 74 17 88 17 100h66c0-12-3-26-12-39z"></path>
    <path fill="#fffaf1" d="M30 58c-1 16 8 27 20 35 12-8 21-19 20-35z"></path>
    <g fill="#f5b9b0">${L==="cheerful"?V:p}</g>
    <ellipse fill="#f0a886" cx="50" cy="63" rx="6.8" ry="5.8"></ellipse>
    <path fill="#d2382f" stroke="#d2382f" stroke-width="2.5" stroke-linejoin="round" d="${H}Q50 52 ${L==="hurt"?75:25} 62z"></path>
    <circle fill="#f0b74b" cx=${C[0]} cy=${C[1]} r="4"></circle>
  </svg>`}var V9,T5,w3=l(()=>{"use strict";b();V9={content:{path:"M25 62C33 42 42 17 58 14c6-1 11 4 14 8-7-2-11 2-10 9 2 11 8 21 13 31",bell:[73,24]},cheerful:{path:"M25 62C33 44 41 24 53 15c4-3 8-4 12-4-5 5-6 11-4 19 3 12 9 22 14 32",bell:[67,11]},tired:{path:"M25 62C32 44 38 22 55 20c13-1 22 11 25 25-5-7-10-11-15-10 2 9 6 18 10 27",bell:[80,47]},hurt:{path:"M75 62C68 44 62 22 45 20c-13-1-22 11-25 25 5-7 10-11 15-10-2 9-6 18-10 27",bell:[20,47]}};T5=S`
  .portrait {
    display: block; border-radius: 50%;
    background: linear-gradient(#fdeccb, #f8d3a6);
  }
  :host([dark]) .portrait { background: linear-gradient(#2c2f52, #574a63); }
`});var b3,L9=l(()=>{"use strict";b3=["concern","desire","thought","contact","social_debt"]});var f8,g8,v1,e9=l(()=>{"use strict";B();b();P();C2();j();$();w3();L9();f8={calm:3,roused:1.4},g8=.8,v1=class extends k{constructor(){super(...arguments);this.dreaming=null;this.pressures=!0}render(){let{mood:C,energy:V,alarms:e}=this.pulse;if(e.length)return a`${this.alarm(e)}${this.pressures?this.jars():p}`;let r=f8[this.isRoused()?"roused":"calm"];return a`<div class="self">
        <div class="heart" style=${W({"--beat":`${r}s`})}>
          ${b5(this.dreaming===null?C:"tired")}
        </div>
        <div class="grow">
          <p class="mood">${this.t(`pulse.moods.${C}`)}</p>
          <p class="muted">${this.doing()}</p>
          <p class="energy muted">
            ${y(i0)} ${this.t("pulse.energy",{level:this.format.percent(V)})}
            <span class="bar"><i style=${W({width:`${100*V}%`})}></i></span>
          </p>
        </div>
      </div>
      ${this.pressures?this.jars():p}`}alarm(C){return a`<div class="alarm well" role="alert">
      ${y(N2)}
      <div class="grow">
        <p class="mood">${this.t("pulse.alarm")}</p>
        ${C.map(V=>a`<p>${V}</p>`)}
      </div>
    </div>`}isRoused(){let{pressures:C,thresholds:V}=this.pulse;return b3.some(e=>e!=="contact"&&C[e]>=g8*(V[e]??2))}doing(){let{quiet:C,proactive:V,breaker:e,hushed_until:r}=this.pulse;return this.dreaming!==null?this.t("pulse.doing.dreaming"):r?this.t("pulse.doing.hushed",{time:this.format.soon(r)}):this.t(`pulse.doing.${C?"quiet":V?e??"watching":"reserved"}`)}jars(){return a`<div>
      <div class="jars">${b3.map(C=>this.jar(C))}</div>
      <small class="caption" aria-live="polite">${this.t(`pulse.about.${this.explained??"all"}`)}</small>
    </div>`}jar(C){let V=this.pulse.pressures[C],e=this.pulse.thresholds[C],r=this.t(`pulse.pressures.${C}`),t=this.format.percent(V),M=e?this.t("pulse.toward",{name:r,level:t,threshold:this.format.percent(e)}):`${r}: ${t}`,i=()=>{this.explained=this.explained===C?void 0:C};return a`<button class=${C} aria-label=${M} aria-pressed=${this.explained===C} @click=${i}>
      <span class="jar">
        <span class="glass"><i style=${W({height:`${100*V}%`})}></i></span>
        ${e?a`<span class="line" style=${W({bottom:`${100*e}%`})}></span>`:p}
      </span>
      <b>${t}</b><span class="muted">${r}</span>
    </button>`}};v1.styles=[k.styles,T5,S`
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
    `],s([O({attribute:!1})],v1.prototype,"pulse",2),s([O({attribute:!1})],v1.prototype,"dreaming",2),s([O({attribute:!1})],v1.prototype,"pressures",2),s([f()],v1.prototype,"explained",2),v1=s([_("tomte-pulse-vitals")],v1)});var r9,t9,D2,M9=l(()=>{"use strict";B();b();P();D1();t1();$();N1();i1();e9();r9={mind:3,waiting:2,said:1},t9={concern:[Q1,"ember"],desire:[U2,"berry"],new_device:[x0,"berry"],thought:[c0,"dusk"],commitment:[I2,"moss"]},D2=class extends w{constructor(){super(...arguments);this.topic="pulse";this.icon=H0;this.unfolded={}}load(){return this.ask("pulse/read",{language:this.hass.language})}content(C){return a`<div class="halves">
      <tomte-pulse-vitals
        .hass=${this.hass}
        .pulse=${C}
        .dreaming=${this.dreaming}
        .pressures=${this.config.pressures??!0}
      ></tomte-pulse-vitals>
      ${this.config.messages===!1?p:this.words(C)}
    </div>`}words({mind:C,waiting:V,said:e}){let r=M=>a`<li class="row waiting">
        <span class="badge">${y(G2)}</span>
        <div class="grow">
          <p>${M.text}</p>
          ${this.details(M,this.why("held",M.reason,M.due),this.forWhom(M))}
        </div>
      </li>`,t=M=>a`<li class="said">
        <p>${M.text}</p>
        ${this.details(M,this.format.relative(M.time),this.forWhom(M),this.why("spoke",M.reason))}
      </li>`;return a`<div class="words">
      ${this.section("mind",C,M=>this.matter(M))}
      ${V.length?this.section("waiting",V,r):p} ${this.section("said",e,t)}
    </div>`}section(C,V,e){let r=this.unfolded[C]??!1,t=V.length-r9[C],i=a`<button aria-expanded=${r} @click=${()=>{this.unfolded={...this.unfolded,[C]:!r}}}>
      ${r?this.t("common.fewer"):this.t("common.more",{count:t})}
    </button>`,o=r?V:V.slice(0,r9[C]);return a`<section aria-label=${this.t(`pulse.${C}.title`)}>
      <h3>${this.t(`pulse.${C}.title`)} ${t>0?i:p}</h3>
      ${V.length?a`<ul>${Y(o,(A,n)=>A.id??n,e)}</ul>`:a`<p class="muted">${this.t(`pulse.${C}.empty`)}</p>`}
    </section>`}matter(C){let V=C.kind in t9?C.kind:"thought",[e,r]=t9[V],t=()=>this.act(()=>this.ask("pulse/close",{loop_id:C.id})),M=C.due?this.t(`pulse.due.${C.told?"again":V==="concern"?V:"commitment"}`,{time:this.format.soon(C.due)}):this.t(`pulse.kinds.${V}`);return a`<li class="row" style="--hue: var(--${r})">
      <span class="badge">${y(e)}</span>
      <div class="grow"><p>${C.text}</p>${this.details(C,M)}</div>
      ${C.id?N(z3,this.t("pulse.tick_off",{text:C.text}),t):p}
    </li>`}details(C,...V){let e=a` · <span>${y(M1)}${this.t("common.private")}</span>`;return a`<small>${V.filter(Boolean).join(" · ")}${C.private?e:p}</small>`}forWhom({people:C,private:V}){return C.length&&!V?this.t("pulse.for",{names:this.format.list(C)}):""}why(C,V,e){let r=`reasons.${C}.${V}`;return r1(r)?this.t(r,{time:e?this.format.soon(e):""}):""}};D2.styles=[w.styles,S`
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
    `],s([f()],D2.prototype,"unfolded",2);H1("pulse",D2,[{name:"pressures",selector:{boolean:{}},default:!0},{name:"messages",selector:{boolean:{}},default:!0}])});function B5(L,H,C){let V=new H2(L).length(P5(H,C)),e=T3(H,C),r=e?"unlikely":C>0&&C<=H?"overnight":"";return a`<p class="span ${r}" role="status">
    ${e?y(Q1):p}${r?S1(L.language,`common.span.${r}`,{length:V}):V}
  </p>`}var O8,y8,P5,T3,R5=l(()=>{"use strict";B();b();S2();$();i1();O8=1440,y8=960,P5=(L,H)=>H-L+(H>L?0:O8),T3=(L,H)=>H<=L&&P5(L,H)>=y8});function o9(L,H){let C=P3(L.from,L.until),V=T3(60*H,60*L.until)&&P3(H,L.until)>C;return{...L,from:H,until:V?(H+C)%24||24:L.until}}function t2({days:L,from:H,until:C}){let V=P3(H,C);return L.flatMap(e=>Array.from({length:V},(r,t)=>(24*e+H+t)%k8))}var V1,k8,i9,P3,_2=l(()=>{"use strict";B();R5();V1=1440,k8=168,i9={waking:S0,leaving:e0,returning:r0,bedtime:A2,device:M0},P3=(L,H)=>P5(60*L,60*H)/60});var y1,a9=l(()=>{"use strict";B();b();P();i3();j();$();R5();_2();y1=class extends k{constructor(){super(...arguments);this.busy=!1}focus(){this.renderRoot.querySelector(".days button")?.focus()}render(){let C=t2(this.selection),V=(r,t,M)=>a`<button class=${M} ?disabled=${this.busy||!C.length} @click=${()=>this.fire("correct",t)}>
        ${this.t(`rhythm.hours.${r}`)}
      </button>`,e=()=>this.fire("choose",null);return a`<div class="well" @keydown=${r=>r.key==="Escape"&&e()}>
      <div class="row">
        <strong class="grow">${this.t("rhythm.hours.title")}</strong>
        ${N(d1,this.t("common.close"),e)}
      </div>
      <div class="fields">
        <div class="days" role="group" aria-label=${this.t("rhythm.hours.days")}>
          ${this.format.week().map(r=>this.day(r))}
        </div>
        <div class="times">${this.hour("from",0)} ${this.hour("until",1)}</div>
      </div>
      ${B5(this.hass,60*this.selection.from,60*this.selection.until)}
      <div class="buttons">
        ${V("quiet",!0,"filled")} ${V("open",!1,"tonal")}
        ${C.some(r=>this.marks?.[r]!==void 0)?V("restore",null,""):p}
      </div>
    </div>`}day(C){let{days:V}=this.selection,e=V.includes(C),r=()=>this.change({days:e?V.filter(t=>t!==C):[...V,C]});return a`<button aria-pressed=${e} aria-label=${this.format.weekday(C,"long")} @click=${r}>
      ${this.format.weekday(C)}
    </button>`}hour(C,V){let e=t=>{let M=Number(t.target.value);this.change(C==="from"?o9(this.selection,M):{until:M})},r=Array.from({length:24},(t,M)=>V+M);return a`<label>
      <span class="muted">${this.t(`common.${C}`)}</span>
      <select @change=${e}>
        ${r.map(t=>a`<option value=${t} .selected=${f2(t===this.selection[C])}>${this.format.hour(t)}</option>`)}
      </select>
    </label>`}change(C){this.fire("choose",{...this.selection,...C})}fire(C,V){this.dispatchEvent(new CustomEvent(C,{detail:V}))}};y1.styles=[k.styles,S`
      .well { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; padding-top: 4px; }
      .row .round { margin-right: -8px; }
      .fields { display: flex; flex-wrap: wrap; gap: 12px 24px; margin-top: -8px; }
      .days { display: flex; flex: 1 1 280px; gap: 4px; min-width: 0; max-width: 380px; }
      .days button { flex: 1; min-width: 0; padding: 0; background: var(--surface); color: var(--muted); font-size: 0.9em; }
      .days [aria-pressed="true"] { background: var(--link); color: var(--surface); }
      .times, .times label { display: flex; align-items: center; gap: 8px; }
      .times { flex-wrap: wrap; }
      .buttons { justify-content: flex-start; }
    `],s([O({attribute:!1})],y1.prototype,"selection",2),s([O({attribute:!1})],y1.prototype,"marks",2),s([O({attribute:!1})],y1.prototype,"busy",2),y1=s([_("tomte-rhythm-hours")],y1)});function n9(L,H){let C=V=>Math.min(V1,Math.max(0,V-L*V1));return H.map(([V,e])=>[C(V),C(e)]).filter(([V,e])=>V<e)}var A9,w8,$5,k1,d9=l(()=>{"use strict";b();P();w5();C2();j();_2();A9=Array.from({length:24},(L,H)=>H),w8=3,$5=L=>`${100*L/V1}%`;k1=class extends k{render(){let H=this.format.week(),C=Math.floor(this.week.now/V1),V=new Set(this.selection?t2(this.selection):[]);return a`<div class="map" role="img" aria-label=${this.description()}>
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
          ${A9.filter(e=>e%w8===0).map(e=>a`<span>${this.format.hour(e)}</span>`)}
        </div>
      </div>
      ${this.legend()}`}day(H,C){let{activity:V,marks:e,now:r}=this.week,t=Math.max(...V)||1,M=A9.map(A=>24*H+A),i=r-H*V1,o=A=>n9(H,this.week[A]).map(([n,d])=>a`<div
            class=${l1({band:!0,[A]:!0,"from-yesterday":!n,"into-tomorrow":d===V1})}
            style=${W({left:$5(n),width:$5(d-n)})}
          ></div>`);return a`<div class="day">
      <div class="cells heat">
        ${M.map(A=>a`<i style=${W({"--heat":(V[A]??0)/t})}></i>`)}
      </div>
      ${o("unused")} ${o("quiet")}
      <div class="cells marks">
        ${M.map(A=>a`<i class=${l1({marked:e?.[A]!==void 0,chosen:C.has(A)})}></i>`)}
      </div>
      ${this.routinesOn(H)}
      ${i>=0&&i<V1?a`<div class="now" style=${W({left:$5(i)})}></div>`:p}
    </div>`}routinesOn(H){return this.week.routines.flatMap(({id:C,kind:V,minute:e,weekdays:r,own:t})=>{let M=C===this.lit;if(e===null||!(M||t&&V!=="device"))return[];if(!r.includes((H+7-Math.floor(e/V1))%7))return[];let i=l1({routine:!0,lit:M,dim:!M&&this.lit!==void 0});return a`<div class=${i} style=${W({left:$5(e%V1)})}></div>`})}legend(){let{days:H,quiet:C,unused:V,routines:e,marks:r}=this.week,t={busy:H>0,quiet:C.length>0,unused:V.length>0,dot:e.length>0,marked:Object.keys(r??{}).length>0,now:!0};return a`<ul class="legend" aria-hidden="true">
      ${Object.entries(t).map(([M,i])=>i?a`<li><i class=${M}></i>${this.t(`rhythm.legend.${M}`)}</li>`:p)}
    </ul>`}description(){let{format:H}=this,C=H.week().map(V=>{let e=n9(V,this.week.quiet).map(([r,t])=>`${H.clock(r)}–${H.clock(t)}`);return`${H.weekday(V,"long")}: ${e.join(", ")||"–"}`});return`${this.t("rhythm.legend.quiet")}. ${C.join("; ")}`}cellAt({currentTarget:H,clientX:C,clientY:V}){let e=H.getBoundingClientRect(),r=(t,M)=>Math.min(M-1,Math.max(0,Math.floor(t*M)));return{row:r((V-e.top)/e.height,7),hour:r((C-e.left)/e.width,24)}}press(H){!this.week.marks||H.button!==0||(this.anchor=this.cellAt(H),H.currentTarget.setPointerCapture(H.pointerId))}drag(H){this.anchor&&(H.pointerType==="mouse"||this.cellAt(H).hour!==this.anchor.hour)&&this.choose(H)}release(H){H.type==="pointerup"&&this.choose(H),this.anchor=void 0}choose(H){if(!this.anchor)return;let[C,V]=[this.anchor,this.cellAt(H)],e={days:this.format.week().slice(Math.min(C.row,V.row),Math.max(C.row,V.row)+1),from:Math.min(C.hour,V.hour),until:Math.max(C.hour,V.hour)+1};this.dispatchEvent(new CustomEvent("choose",{detail:e}))}};k1.styles=[k.styles,S`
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
    `],s([O({attribute:!1})],k1.prototype,"week",2),s([O({attribute:!1})],k1.prototype,"selection",2),s([O({attribute:!1})],k1.prototype,"lit",2),k1=s([_("tomte-rhythm-map")],k1)});var B3,m9,w1,p9=l(()=>{"use strict";b();P();D1();j();S2();$();_2();B3=6,m9=({own:L,kind:H})=>H==="device"?2:L?0:1,w1=class extends k{constructor(){super(...arguments);this.routines=[];this.unfolded=!1}render(){let C=[...this.routines].sort((r,t)=>m9(r)-m9(t)||t.weekdays.length-r.weekdays.length||r.learned-t.learned),V=()=>{this.unfolded=!this.unfolded},e=a`<button aria-expanded=${this.unfolded} @click=${V}>
      ${this.unfolded?this.t("common.fewer"):this.t("common.more",{count:C.length-B3})}
    </button>`;return a`<h3>${this.t("rhythm.routines")} ${C.length>B3?e:p}</h3>
      ${C.length?p:a`<p class="muted">${this.t("rhythm.no_routines")}</p>`}
      <ul>
        ${Y(this.unfolded?C:C.slice(0,B3),({id:r})=>r,r=>this.row(r))}
      </ul>`}row(C){let{id:V,kind:e,name:r,minute:t,learned:M,corrected:i}=C,o=V===this.opened,A=[e!=="device"&&r,this.daysOf(C),i&&this.t(t===null?"rhythm.dismissed":"rhythm.moved")];return a`<li class=${t===null?"dismissed":""}>
      <button class="row" aria-expanded=${o} @click=${()=>this.fire("open",o?null:V)}>
        <span class="badge ${e}">${y(i9[e])}</span>
        <span class="grow">
          <span class="name">${e==="device"&&r||this.t(`rhythm.kinds.${e}`)}</span>
          <small>${A.filter(Boolean).join(" · ")}</small>
        </span>
        <time>${this.format.clock(t??M)}</time>
      </button>
      ${o?this.form(C):p}
    </li>`}form({id:C,minute:V,learned:e,spread:r,corrected:t,editable:M}){let i=(d,m={})=>this.fire("correct",{routine_id:C,verdict:d,...m}),o=d=>{d.preventDefault(),i("move",{minute:_1(String(new FormData(d.target).get("time")))})},A=d=>a`<button type="button" @click=${()=>i(d)}>${this.t(`rhythm.${d}`)}</button>`,n=a`<input type="time" name="time" required aria-label=${this.t("rhythm.time")} .value=${c7(V??e)} />
      <button class="filled">${this.t("common.save")}</button>
      ${V===null?p:A("dismiss")} ${t?A("restore"):p}`;return a`<form @submit=${o}>
      <small>${this.t("rhythm.learned",{time:this.format.clock(e),count:r})}</small>
      ${M?n:a`<small>${this.t("rhythm.not_yours")}</small>`}
    </form>`}daysOf({weekdays:C}){if(C.length===7)return this.t("rhythm.every_day");let V=i=>C.includes(i%7),e=C.filter(i=>!V(i+6)),r=e[0]??0,M=Array.from({length:7},(i,o)=>(r+o)%7).filter(V).map(i=>this.format.weekday(i));return e.length===1&&M.length>2?`${M[0]}–${M.at(-1)}`:M.join(", ")}fire(C,V){this.dispatchEvent(new CustomEvent(C,{detail:V}))}};w1.styles=[k.styles,S`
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
    `],s([O({attribute:!1})],w1.prototype,"routines",2),s([O({attribute:!1})],w1.prototype,"opened",2),s([f()],w1.prototype,"unfolded",2),w1=s([_("tomte-rhythm-routines")],w1)});var b8,b1,s9=l(()=>{"use strict";B();b();P();t1();N1();_2();a9();d9();p9();b8={from:13,until:15},b1=class extends w{constructor(){super(...arguments);this.topic="rhythm";this.icon=I3}load(){return this.ask("rhythm/read")}actions(C){if(!C.marks)return p;let V=async()=>{this.selection=this.selection?void 0:{days:[Math.floor(C.now/V1)],...b8},await this.updateComplete,await this.form?.updateComplete,this.form?.focus()};return a`<button aria-expanded=${!!this.selection} @click=${V}>${this.t("rhythm.correct")}</button>`}content(C){let V=C.source==="learned"&&!C.days?"learned_lately":C.source;return a`<div>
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
            ></tomte-rhythm-routines>`}`}choose({detail:C}){C?this.selection=C:this.closeForm()}closeForm(){this.selection=void 0,this.opener?.focus({preventScroll:!0})}open({detail:C}){this.opened=C??void 0}async correctHours({detail:C}){let V=this.selection?t2(this.selection):[];await this.act(()=>this.ask("rhythm/quiet",{hours:V,quiet:C}))&&this.closeForm()}async correctRoutine({detail:C}){await this.act(()=>this.ask("rhythm/routine",{...C}))&&(this.opened=void 0)}};b1.styles=[w.styles,S`
      :host { --hue: var(--amber); }
      header button { margin-right: -8px; padding: 0 12px; }
      .source { margin: -4px 0 14px; }
    `],s([f()],b1.prototype,"selection",2),s([f()],b1.prototype,"opened",2),s([u2("tomte-rhythm-hours")],b1.prototype,"form",2),s([u2("header button")],b1.prototype,"opener",2);H1("rhythm",b1,[{name:"routines",selector:{boolean:{}},default:!0}])});var T8,P8,M2,l9=l(()=>{"use strict";b();P();j();T8=/(?![\n\t])[\p{Cc}\p{Cf}]/gu,P8=L=>`⟦U+${L.codePointAt(0)?.toString(16).toUpperCase()}⟧`,M2=class extends k{render(){let H=this.t("skills.read_file",{count:this.skill.files.length});return a`<select aria-label=${H} @change=${this.read}>
        <option value="">${H}</option>
        ${this.skill.files.map(C=>a`<option value=${C}>${C}</option>`)}
      </select>
      ${this.text===void 0?p:a`<pre class="well" tabindex="0">${this.text}</pre>`}`}async read(H){let C=H.target,[{name:V,digest:e},r]=[this.skill,C.value];if(this.text=void 0,!r)return;let t=await this.ask("skills/read",{name:V,digest:e,path:r}).then(M=>M.text.replace(T8,P8),M=>this.reasonOf(M));C.value===r&&(this.text=t)}};M2.styles=[k.styles,S`
      select { max-width: 100%; }
      pre { max-height: 360px; margin: 8px 0 0; overflow: auto; font-size: 0.88em; white-space: pre-wrap; }
    `],s([O({attribute:!1})],M2.prototype,"skill",2),s([f()],M2.prototype,"text",2);customElements.define("tomte-skill-files",M2)});var x1,v9=l(()=>{"use strict";B();b();P();j();$();l9();x1=class extends k{constructor(){super(...arguments);this.busy=!1;this.open=!1;this.removing=!1}render(){let{skill:C}=this;if("problem"in C)return a`<article aria-label=${C.name}>
        <h3>${C.name}</h3>
        ${this.warning(Q1,this.t("skills.unreadable",{problem:C.problem}))}
        ${this.buttons(p)}
      </article>`;let V=()=>{this.open=!this.open};return a`<article aria-label=${C.name}>
      <div class="row">
        <h3 class="name">${C.name}</h3>
        ${C.approved?a`<span class="chip approved">${y(W2)}${this.t("skills.approved")}</span>`:a`<span class="chip waiting">${this.t("skills.not_approved")}</span>`}
        <button aria-expanded=${this.open} @click=${V}>
          ${this.t(C.approved?"skills.details":"skills.review")}
          ${y(this.open?G3:q1)}
        </button>
      </div>
      <p>${C.description}</p>
      ${this.open?this.review(C):p}
    </article>`}review(C){let{name:V,digest:e}=C,r=C.tools.map(d=>a`<strong>${d.name}</strong>${d.read_only?a` <span class="chip">${this.t("skills.read_only")}</span>`:p}
          <small>${d.description}</small>`),t=C.hosts.map(d=>a`<code>${d}</code>`),M=C.secrets.map(d=>this.secret(C,d)),[i,o,A]=C.approved?["skills.revoke","revoke",{name:V}]:["skills.approve","approve",{name:V,digest:e}],n=this.t("skills.needs_shell",{files:C.needs_shell.join(", ")});return a`${C.needs_shell.length?this.warning(q3,n):p}
      <dl>
        ${this.entries("tools",r)}
        ${this.entries("hosts",t,this.t("skills.hosts_hint"))}
        ${this.entries("secrets",M)}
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
      </dd>`}secret({name:C,digest:V},e){let r=M=>this.change("secret",{name:C,digest:V,secret:e.name,value:M}),t=async M=>{M.preventDefault();let i=M.target;await r(String(new FormData(i).get("value")))&&i.reset()};return a`<strong>${e.name}</strong>
      <small>${this.t("skills.secret_for",{hosts:e.hosts.join(", ")})}</small>
      <form class="row" @submit=${t}>
        <input
          name="value" type="password" autocomplete="new-password" required minlength="8" maxlength="4096"
          aria-label=${e.name} placeholder=${this.t(e.set?"skills.secret_set":"skills.secret_unset")}
        />
        <button ?disabled=${this.busy}>${this.t("common.save")}</button>
        ${e.set?a`<button type="button" @click=${()=>r("")}>${this.t("skills.secret_clear")}</button>`:p}
      </form>`}warning(C,V){return a`<div class="well warning">${y(C)}<p>${V}</p></div>`}buttons(C){let{name:V}=this.skill,e=r=>()=>{this.removing=r};return this.removing?o1(this.t("skills.remove_question",{name:V}),[this.t("skills.remove"),()=>this.change("remove",{name:V})],[this.t("common.cancel"),e(!1)]):a`<div class="buttons">
      <button class="danger" @click=${e(!0)}>${this.t("skills.remove")}</button>${C}
    </div>`}};x1.styles=[k.styles,S`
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
    `],s([O({attribute:!1})],x1.prototype,"skill",2),s([O({attribute:!1})],x1.prototype,"change",2),s([O({attribute:!1})],x1.prototype,"busy",2),s([f()],x1.prototype,"open",2),s([f()],x1.prototype,"removing",2);customElements.define("tomte-skill",x1)});async function u9(L){let H=L.filter(e=>!x9(e).some(r=>B8.includes(r))),C=H.reduce((e,r)=>e+r.size,0);if(H.length>200||C>2*2**20)return;let V=H.map(async e=>[x9(e).join("/"),await R8(e)]);return Object.fromEntries(await Promise.all(V))}async function R8(L){return btoa(Array.from(new Uint8Array(await L.arrayBuffer()),H=>String.fromCharCode(H)).join(""))}var B8,x9,c9=l(()=>{"use strict";B8=[".git",".DS_Store","__pycache__"];x9=L=>L.webkitRelativePath?L.webkitRelativePath.split("/").slice(1):[L.name]});var F5,Z9=l(()=>{"use strict";B();b();V3();D1();t1();$();v9();c9();F5=class extends w{constructor(){super(...arguments);this.topic="skills";this.icon=Z0;this.change=(C,V)=>this.act(()=>this.ask(`skills/${C}`,V))}load(){return this.ask("skills/list")}actions({skills:C}){return a`${C.length?this.addButton():p}
      <input type="file" webkitdirectory multiple hidden @change=${this.add} />`}content({skills:C}){return C.length?a`${Y(C,V=>V.name,V=>M5("digest"in V&&V.digest,a`<tomte-skill .hass=${this.hass} .skill=${V} .busy=${this.busy} .change=${this.change}></tomte-skill>`))}`:J(this.icon,this.t("skills.empty"),this.t("skills.empty_hint"),this.addButton())}addButton(){let C=()=>this.renderRoot.querySelector("input")?.click();return a`<button class="tonal" ?disabled=${this.busy} @click=${C}>
      ${y(C0)}${this.t("skills.add")}
    </button>`}async add(C){let V=C.target,e=[...V.files??[]];V.value="",e.length&&await this.act(async()=>{let r=await u9(e);if(!r)throw new Error(this.t("skills.too_large",{files:200,size:2}));await this.ask("skills/add",{files:r})})}};F5.styles=[w.styles,S`
      :host { --hue: var(--berry); }
      tomte-skill + tomte-skill { padding-top: 20px; border-top: 1px solid var(--line); }
    `];customElements.define("tomte-skills-view",F5)});var i2,R3=l(()=>{"use strict";i2=["honesty","growth","connection","care"]});function f9(L,H){return L.sittings.filter(C=>C.value===H&&C.outcome==="passed").flatMap(({time:C,undone:V,before:e,after:r})=>[{time:Date.parse(C),change:r-e},...V?[{time:Date.parse(V),change:e-r}]:[]]).sort((C,V)=>V.time-C.time)}function _8(L,H,C,V){let e=L.values[H],r=[[V,e]];for(let{time:t,change:M}of f9(L,H))r.push([t,e],[t,e-M]),e-=M;return[...r,[C,e]]}function g9(L){let H=i2.flatMap(i=>f9(L,i).map(({time:o})=>o)),C=Math.max(Date.now(),...H),V=Math.max(E8,...H.map(i=>C-i))*1.06,e=C-V,r=i2.map(i=>_8(L,i,e,C+V*.04)),t=Math.max(D8,...r.flat().map(([,i])=>Math.abs(i-h9))),M=r.map(i=>{let o=i.map(([A,n])=>`${(A-e)/V*96},${20-(n-h9)/t*18}`);return a`<svg class="chart" viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
      ${e5`<path class="start" d="M0 20H100" /><path class="area" d="M100,20 ${o.join(" ")} 0,20Z" /><path class="line" d="M${o.join(" ")}" />`}
    </svg>`});return{from:e,lines:Object.fromEntries(i2.map((i,o)=>[i,M[o]]))}}var E8,D8,h9,S9,O9=l(()=>{"use strict";b();R3();E8=168*36e5,D8=.06,h9=.5,S9={honesty:"lake",growth:"moss",connection:"amber",care:"berry"}});var y9,k9=l(()=>{"use strict";b();y9=S`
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
  .habits .round { margin-right: -8px; }
  .habits .confirm { margin-top: 8px; }
  .habits small span { white-space: nowrap; }
  .habits small .icon { width: 13px; height: 13px; margin-right: 2px; vertical-align: -2px; }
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
`});var b9,N8,I8,W8,w9,o2,T9=l(()=>{"use strict";B();b();P();w5();D1();C2();t1();$();N1();O9();k9();R3();b9=4,N8=200,I8=10,W8={yes:W2,no:d1,veto:N5,abstain:z2},w9=L=>W({"--hue":`var(--${S9[L]})`}),o2=class extends w{constructor(){super(...arguments);this.topic="soul";this.icon=v0;this.more=0}load(){return this.ask("soul/read",{limit:N8,language:this.hass.language})}actions({pace:C}){return C?p:a`<span class="chip">${this.t("soul.frozen")}</span>`}content(C){return a`<p class="purpose">${C.charter.purpose}</p>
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
      </div>`}weight(C){return(C*100).toLocaleString(this.hass.language,{maximumFractionDigits:1})}values(C){let{from:V,lines:e}=g9(C);return a`<section>
      <h3>${this.t("soul.values")}</h3>
      <ul class="values">
        ${i2.map(r=>a`<li class="well" style=${w9(r)} title=${this.t(`soul.puts_first.${r}`)}>
              <p>${this.t(`soul.names.${r}`)}<strong>${Math.round(C.values[r]*100)}</strong></p>
              ${e[r]}
            </li>`)}
      </ul>
      <small>${this.t("soul.scale",{date:this.format.of(V/1e3,{day:"numeric",month:"long"})})}</small>
    </section>`}habits({habits:C}){let V=Y(C,({id:e})=>e,e=>this.habit(e));return a`<section>
      <h3>${this.t("soul.habits")}</h3>
      ${C.length?a`<ul class="habits">${V}</ul>`:a`<p class="muted">${this.t("soul.no_habits")}</p>`}
    </section>`}habit({id:C,text:V,fades:e,private:r}){let t=e?this.t("soul.fades",{when:this.format.relative(e)}):this.t("soul.stays"),M=a` · <span>${y(M1)}${this.t("common.private")}</span>`,i=this.undoing===C;return a`<li>
      <div class="row">
        <span class="grow">${V}<small>${t}${r?M:p}</small></span>
        ${i?p:N(U5,this.t("soul.drop",{habit:V}),this.asking(C))}
      </div>
      ${i?this.question("soul.drop_question","soul/undo_habit",{habit_id:C}):p}
    </li>`}parliament(C){let V=C.slice(0,Math.max(1,Number(this.config.sittings)||b9)+this.more),e=()=>{this.more+=I8};return a`<section>
      <h3>${this.t("soul.parliament")}</h3>
      ${C.length?p:a`<p class="muted">${this.t("soul.no_sittings")}</p>`}
      ${Y(V,({id:r})=>r,r=>this.sitting(r))}
      ${V.length<C.length?a`<button @click=${e}>${this.t("soul.earlier")}</button>`:p}
    </section>`}sitting(C){let{value:V,direction:e,outcome:r,undone:t,voices:M,reason:i}=C,o=r==="passed"&&!t,A=o?` · ${this.weight(C.before)} → ${this.weight(C.after)}`:"",n={passed:e==="up"?_3:D3,rejected:d1,vetoed:N5};return a`<details class="sitting" style=${w9(V)}>
      <summary class="row">
        <span class=${l1({badge:!0,idle:!o})}>${y(t?U5:n[r])}</span>
        <span class="grow">
          ${this.t(`soul.${e}.${V}`)}
          <small>${this.t(`soul.outcomes.${t?"undone":r}`)}${A} · ${this.format.relative(t??C.time)}</small>
        </span>
        ${y(q1)}
      </summary>
      <div class="minutes">
        ${t?a`<small>${this.t("soul.outcomes.passed")} · ${this.format.relative(C.time)}</small>`:p}
        ${i?a`<p>${i}</p>`:a`<p class="muted">${this.t("soul.withheld")}</p>`}
        ${M.length?a`<ul class="voices">${M.map(d=>this.voice(d))}</ul>`:a`<p class="muted">${this.t("soul.unheard")}</p>`}
        ${o&&this.hass.user.is_admin?this.undo(C):p}
      </div>
    </details>`}voice({voice:C,ballot:V,counts:e,words:r}){let t=this.t(`soul.ballots.${V}`);return a`<li class=${l1({counts:e,[V]:!0})}>
      ${y(W8[V])}
      <div class="grow">
        <strong>${this.t(`soul.voices.${C}`)}</strong>
        <small>${e?t:`${t} · ${this.t("soul.no_vote")}`}</small>
        ${r?a`<p>${r}</p>`:p}
      </div>
    </li>`}undo({id:C}){return this.undoing===C?this.question("soul.undo_question","soul/undo",{sitting_id:C}):a`<div class="buttons"><button ?disabled=${this.busy} @click=${this.asking(C)}>${this.t("soul.undo")}</button></div>`}question(C,V,e){let r=()=>{this.undoing=void 0,this.act(()=>this.ask(V,e))};return o1(this.t(C),[this.t("common.undo"),r],[this.t("soul.keep"),this.asking()])}asking(C){return()=>{this.undoing=C}}};o2.styles=[w.styles,y9],s([f()],o2.prototype,"more",2),s([f()],o2.prototype,"undoing",2);H1("soul",o2,[{name:"sittings",selector:{number:{min:1,max:50,mode:"box"}},default:b9}])});var U8={};var P9=l(()=>{U7();q4();H9();M9();s9();Z9();T9()});var z8,G8,z1,B9=l(()=>{"use strict";B();b();P();t1();$();w3();z8=4e3,G8=["remember","remind","recall"],z1=class extends w{constructor(){super(...arguments);this.topic="chat";this.icon=U3;this.lines=[];this.endTurn=()=>{};this.conversation=Date.now().toString(36)}async load(){return{}}content(){let C=({own:t,text:M})=>a`<p class="line ${t?"own":""}">${M}</p>`,V=this.busy&&this.lines.at(-1)?.own,e=t=>{t.preventDefault(),this.input?.focus(),this.send(this.input?.value.trim()??"")},r=this.t("chat.write");return a`<div class="lines" role="log">
        ${this.lines.length?this.lines.map(C):this.welcome()}
        ${V?a`<p class="line thinking">${this.t("chat.thinking")}</p>`:p}
      </div>
      <form @submit=${e}>
        <input maxlength=${z8} autocomplete="off" enterkeyhint="send" aria-label=${r} placeholder=${r} />
        ${this.busy?N(u0,this.t("chat.stop"),()=>this.endTurn()):a`<button class="round filled" aria-label=${this.t("chat.send")}>${y(l0)}</button>`}
      </form>`}updated(C){C.has("lines")&&this.renderRoot.querySelector(".lines")?.scrollTo(0,1e9)}welcome(){let C=V=>{let e=this.t(`chat.openers.${V}`);return a`<button class="tonal" @click=${()=>{this.input&&(this.input.value=`${e} `),this.input?.focus()}}>${e}…</button>`};return a`<div class="empty">
      ${b5()}
      <strong>${this.t("chat.hello",{name:this.hass.user.name})}</strong>
      <p>${this.t("chat.private")}</p>
      <div class="buttons">${G8.map(C)}</div>
    </div>`}async send(C){if(!C||this.busy)return;let V=this.lines;this.lines=[...V,{own:!0,text:C}],this.input&&(this.input.value=""),!await this.act(()=>this.converse(C))&&this.lines.at(-1)?.own&&(this.lines=V,this.input&&(this.input.value||=C))}async converse(C){let{connection:V,language:e}=this.hass,r=new Promise(i=>{this.endTurn=i}),t=this.endTurn,M=await V.subscribeMessage(({say:i})=>i===void 0?t():this.hear(i),{type:"tomte/chat",text:C,language:e,conversation:this.conversation},{resubscribe:!1});if(V.addEventListener("disconnected",t),await r,V.removeEventListener("disconnected",t),!V.connected)throw new Error(this.t("common.no_connection"));await M()}hear(C){let V=this.lines.at(-1);this.lines=V&&!V.own?[...this.lines.slice(0,-1),{own:!1,text:`${V.text} ${C}`}]:[...this.lines,{own:!1,text:C}]}};z1.styles=[w.styles,T5,S`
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
    `],s([f()],z1.prototype,"lines",2),s([u2("input")],z1.prototype,"input",2),z1=s([_("tomte-chat-view")],z1)});var Q8,G1,R9=l(()=>{"use strict";B();b();P();t1();$();i1();Q8=["7","14","28"],G1=class extends w{constructor(){super(...arguments);this.topic="preview";this.icon=L0;this.span="7"}async load(){return new URLSearchParams(location.search).has("show")&&(this.replay??=await this.read()),{}}read(){return this.ask("preview/read",{days:Number(this.span)})}content(){let C=Q8.map(r=>[r,this.t("preview.days",{count:Number(r)})]),V=r=>{this.span=r},e=()=>this.act(async()=>{this.replay=await this.read()});return a`<div>
        <p class="muted">${this.t("preview.about")}</p>
        <div class="ask">
          ${m5(this.t("preview.span"),C,this.span,V)}
          <button class="filled" ?disabled=${this.busy} @click=${e}>${this.t("preview.run")}</button>
        </div>
      </div>
      ${this.busy?d5(this.t("common.loading")):this.replay?this.result(this.replay):p}`}result({days:C,messages:V,held:e}){let r=[...V,...e].sort((o,A)=>Date.parse(A.time)-Date.parse(o.time));if(!r.length){let o=C>=1?"calm":"no_history";return J(_5,this.t(`preview.${o}.title`),this.t(`preview.${o}.hint`))}let t=o=>this.format.date(o.time),M=new Map;for(let o of r)M.set(t(o),[...M.get(t(o))??[],o]);let i=this.t("preview.days",{count:Math.ceil(C)});return a`<p class="well" role="status">${this.t("preview.summary",{count:V.length,period:i})}</p>
      ${[...M].map(([o,A])=>a`<section><h3>${o}</h3><ul>${A.map(n=>this.entry(n))}</ul></section>`)}`}entry({time:C,text:V,urgency:e,silent:r,reason:t}){let M=t?"held":e==="urgent"?"urgent":r?"silent":"sent",i={held:G2,urgent:N2,silent:_5,sent:I2},o=`reasons.held.${t}`;return a`<li class="row ${M}">
      <span class="badge">${y(i[M])}</span>
      <div class="grow">
        <p>${V}</p>
        <small>${this.format.time(C)} · ${this.t(r1(o)?o:`preview.kinds.${M}`)}</small>
      </div>
    </li>`}};G1.styles=[w.styles,S`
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
    `],s([f()],G1.prototype,"span",2),s([f()],G1.prototype,"replay",2),G1=s([_("tomte-preview-view")],G1)});var q8,j8,K8,X8,a2,$9=l(()=>{"use strict";B();b();P();t1();S2();$();R5();i1();q8=["quiet","normal","chatty"],j8=["waking","leaving","returning","bedtime","device"],K8=["outside_door","lock","hot","fridge","neuron"],X8=["22:00","07:00"],a2=class extends w{constructor(){super(...arguments);this.topic="settings";this.icon=F3;this.erasure="idle"}heading(){return this.t("settings.heading",{name:this.hass.user.name})}async load(){let[C,V]=await Promise.all([this.ask("settings/read"),this.ask("consent/read")]);return{...C,consent:V}}content(C){let V=q8.map(o=>[o,this.t(`settings.levels.${o}.name`)]),{provider:e,provider_name:r,training:t,routines:M}=C.consent,i=o=>this.save("consent/set",o,{consent:{...C.consent,...o}});return a`<section>
        <h3>${this.t("settings.talkativeness")}</h3>
        <div>
          ${m5(this.t("settings.talkativeness"),V,C.talkativeness,o=>this.set({talkativeness:o}))}
          <small>${this.t(`settings.levels.${C.talkativeness}.hint`)}</small>
        </div>
        ${this.toggle("check_ins",C.check_ins,o=>this.set({check_ins:o}))}
        ${this.quietWindow(C)}
        ${C.may_wake?this.chips("may_wake","settings.may_wake.kinds",K8,C.may_wake,o=>this.set({may_wake:o})):p}
        ${this.chips("watched","rhythm.kinds",j8,C.watched_routines,o=>this.set({watched_routines:o}))}
      </section>
      ${C.muted.length?this.muted(C.muted):p}
      <section>
        <h3>${this.t("settings.privacy")}</h3>
        ${this.toggle("link_only",C.link_only,o=>this.set({link_only:o}))}
        ${r?this.toggle("provider",e,o=>i({provider:o}),r):p}
        ${this.toggle("training",t,o=>i({training:o}))}
        ${M===void 0?p:this.toggle("routines",M,o=>i({routines:o}))}
        ${this.ownData()}
      </section>`}async save(C,V,e){let r=this.data;this.data=r&&{...r,...e},await this.act(()=>this.ask(C,{...V}))||(this.data=r)}set(C){return this.save("settings/set",C,C)}setWindow(C,V){let e={start:_1(C??"00:00"),end:_1(V??"00:00")};return this.save("settings/set",{quiet:e},{quiet_start:C,quiet_end:V})}toggle(C,V,e,r=""){return p5(this.t(`settings.${C}.name`,{name:r}),this.t(`settings.${C}.hint`,{name:r}),V,e)}quietWindow({quiet_start:C,quiet_end:V}){let e=({currentTarget:t})=>{let[M,i]=[...t.querySelectorAll("input")].map(({value:o})=>o);M&&i&&M!==i&&this.setWindow(M,i)},r=(t,M)=>a`<label><span class="muted">${this.t(`common.${t}`)}</span><input type="time" required value=${M??""} /></label>`;return a`<div>
      ${this.toggle("window",C!==null,t=>t?this.setWindow(...X8):this.setWindow(null,null))}
      ${C?a`<div class="wrap" @change=${e}>${r("from",C)} ${r("until",V)}</div>`:p}
      ${C&&V?B5(this.hass,_1(C),_1(V)):p}
    </div>`}chips(C,V,e,r,t){let M=this.t(`settings.${C}.name`),i=o=>{let A=r.includes(o);return a`<button aria-pressed=${A} @click=${()=>t(A?r.filter(d=>d!==o):[...r,o])}>${this.t(`${V}.${o}`)}</button>`};return a`<div>
      ${M}<small>${this.t(`settings.${C}.hint`)}</small>
      <div class="wrap" role="group" aria-label=${M}>${e.map(i)}</div>
    </div>`}muted(C){let V=e=>a`<li class="row">
        <span class="grow">${this.nameOf(e)}</span>
        <button @click=${()=>this.act(()=>this.ask("settings/unmute",{subject:e}))}>${this.t("settings.unmute")}</button>
      </li>`;return a`<section><h3>${this.t("settings.muted")}</h3><ul>${C.map(V)}</ul></section>`}nameOf(C){let[V,...e]=C.split(":");if(V==="noticed"&&r1(`settings.noticed.${e[0]}`))return this.t(`settings.noticed.${e[0]}`);let r=e.map(M=>this.hass.states[M]?.attributes.friendly_name).find(Boolean),t=r1(`settings.subjects.${V}`)?this.t(`settings.subjects.${V}`):void 0;return[r,t].filter(Boolean).join(" · ")||C}ownData(){let C=r=>()=>{this.erasure=r},V=async()=>{let r=await this.act(()=>this.ask("settings/erase"));this.erasure=r?"done":"idle",r&&this.dispatchEvent(new Event("erased",{bubbles:!0}))},e=(r,t,M,i)=>a`<div class="row">
        <span class="grow">${this.t(`settings.${r}.name`)}<small role="status">${this.t(`settings.${r}.${t}`)}</small></span>
        <button class=${M} ?disabled=${this.busy} @click=${i}>${this.t(`settings.${r}.button`)}</button>
      </div>`;return a`${e("export","hint","tonal",()=>this.act(()=>this.download()))}
    ${this.erasure==="asking"?o1(this.t("settings.erase.question"),[this.t("settings.erase.yes"),V],[this.t("common.cancel"),C("idle")]):e("erase",this.erasure==="done"?"done":"hint","tonal danger",C("asking"))}`}async download(){let C=[],V;do{let r=await this.ask("settings/export",{after:V});C.push(r.records.map(t=>`${JSON.stringify(t)}
`).join("")),V=r.next??void 0}while(V);let e=document.createElement("a");e.href=URL.createObjectURL(new Blob(C,{type:"application/jsonl"})),e.download=`tomte-${new Date().toISOString().slice(0,10)}.jsonl`,e.click(),setTimeout(()=>URL.revokeObjectURL(e.href),6e4)}};a2.styles=[w.styles,S`
      :host { --hue: var(--berry); }
      section { display: grid; grid-template-columns: minmax(0, 1fr); gap: 14px; }
      section + section { padding-top: 16px; border-top: 1px solid var(--line); }
      h3 { margin: 0; }
      label.row { cursor: pointer; }
      .segments { max-width: 420px; margin-bottom: 6px; }
      .wrap { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
      div > :is(.wrap, .span) { margin-top: 8px; }
      .wrap label { display: flex; align-items: center; gap: 8px; margin-right: 4px; }
      .wrap button { background: var(--well); color: var(--muted); font-weight: 400; }
      .wrap [aria-pressed="true"] { background: var(--link); color: var(--surface); }
    `],s([f()],a2.prototype,"erasure",2),a2=s([_("tomte-settings-view")],a2)});var F9={};_9(F9,{Panel:()=>T1});var E5,T1,E9=l(()=>{"use strict";B();b();P();j();$();B9();R9();$9();E5={pulse:"tomte-pulse-card",chat:"tomte-chat-view",rhythm:"tomte-rhythm-card",noticed:"tomte-noticed-card",memory:"tomte-memory-card",dream:"tomte-dream-card",soul:"tomte-soul-card",preview:"tomte-preview-view",skills:"tomte-skills-view",settings:"tomte-settings-view"},T1=class extends k{constructor(){super(...arguments);this.narrow=!1;this.route={prefix:"/tomte",path:""};this.views=new Map}get pages(){let C=V=>V==="chat"?this.narrow:V!=="skills"||this.hass.user.is_admin;return Object.keys(E5).filter(V=>C(V)&&customElements.get(E5[V]))}shouldUpdate(C){for(let V of this.views.values())V.hass=this.hass;return super.shouldUpdate(C)}render(){let C=this.pages.find(M=>this.route.path===`/${M}`)??"pulse",V=C==="pulse"&&!this.narrow?["pulse","chat"]:[C],e=()=>this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0})),r=M=>a`<a href="${this.route.prefix}/${M}" aria-current=${M===C?"page":"false"}>
        ${this.t(`${M}.title`)}
      </a>`,t=!this.narrow&&this.hass.dockedSidebar!=="always_hidden";return a`<header>
        ${t?p:N(a0,this.t("panel.menu"),e)}
        ${this.narrow?p:a`<h1>Tomte</h1>`}
        <nav aria-label="Tomte">${this.pages.map(r)}</nav>
      </header>
      <main class=${C} @erased=${()=>this.views.delete("chat")}>${V.map(M=>this.view(M))}</main>`}updated(C){(C.has("narrow")||C.has("route")&&C.get("route")?.path!==this.route.path)&&(this.renderRoot.querySelector("[aria-current=page]")?.scrollIntoView({inline:"center",block:"nearest"}),this.renderRoot.querySelector("main")?.scrollTo(0,0))}view(C){let V=this.views.get(C);return V||(V=document.createElement(E5[C]),V.setConfig?.({type:`custom:${E5[C]}`}),V.hass=this.hass,this.views.set(C,V)),V}};T1.styles=[k.styles,S`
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
    `],s([O({type:Boolean,reflect:!0})],T1.prototype,"narrow",2),s([O({attribute:!1})],T1.prototype,"route",2),T1=s([_("tomte-panel")],T1)});customElements.whenDefined("home-assistant").then(async()=>{await Promise.resolve().then(()=>(P9(),U8)),await Promise.resolve().then(()=>(E9(),F9))});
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
