// Built from frontend/ by script/generate. Do not edit.
var C0=Object.defineProperty;var o6=Object.getOwnPropertyDescriptor;var l=(e,H,C)=>()=>{if(C)throw C[0];try{return e&&(H=e(e=0)),H}catch(V){throw C=[V],V}};var a6=(e,H)=>{for(var C in H)C0(e,C,{get:H[C],enumerable:!0})};var p=(e,H,C,V)=>{for(var L=V>1?void 0:V?o6(H,C):H,r=e.length-1,t;r>=0;r--)(t=e[r])&&(L=(V?t(H,C,L):t(L))||L);return V&&L&&C0(H,C,L),L};var H0,V0,L0,Y2,C3,r2,e0,r0,t0,H3,U1,M0,V3,i0,o0,L3,a0,J2,C5,y1,H5,A0,t1,n0,e3,d0,m0,s0,V5,p0,l0,L5,v0,x0,u0,c0,Z0,h0,S0,g0,n1,f0,y0,O0,e5,b0,k0,w0,r3,T0,P0,B0,R0,$0,F0,E0,D0,_0,r5,N0,t3,S2,I0,W0,P=l(()=>{H0="M10 4A4 4 0 0 0 6 8A4 4 0 0 0 10 12A4 4 0 0 0 14 8A4 4 0 0 0 10 4M10 6A2 2 0 0 1 12 8A2 2 0 0 1 10 10A2 2 0 0 1 8 8A2 2 0 0 1 10 6M17 12C16.84 12 16.76 12.08 16.76 12.24L16.5 13.5C16.28 13.68 15.96 13.84 15.72 14L14.44 13.5C14.36 13.5 14.2 13.5 14.12 13.6L13.16 15.36C13.08 15.44 13.08 15.6 13.24 15.68L14.28 16.5V17.5L13.24 18.32C13.16 18.4 13.08 18.56 13.16 18.64L14.12 20.4C14.2 20.5 14.36 20.5 14.44 20.5L15.72 20C15.96 20.16 16.28 20.32 16.5 20.5L16.76 21.76C16.76 21.92 16.84 22 17 22H19C19.08 22 19.24 21.92 19.24 21.76L19.4 20.5C19.72 20.32 20.04 20.16 20.28 20L21.5 20.5C21.64 20.5 21.8 20.5 21.8 20.4L22.84 18.64C22.92 18.56 22.84 18.4 22.76 18.32L21.72 17.5V16.5L22.76 15.68C22.84 15.6 22.92 15.44 22.84 15.36L21.8 13.6C21.8 13.5 21.64 13.5 21.5 13.5L20.28 14C20.04 13.84 19.72 13.68 19.4 13.5L19.24 12.24C19.24 12.08 19.08 12 19 12H17M10 13C7.33 13 2 14.33 2 17V20H11.67C11.39 19.41 11.19 18.77 11.09 18.1H3.9V17C3.9 16.36 7.03 14.9 10 14.9C10.43 14.9 10.87 14.94 11.3 15C11.5 14.36 11.77 13.76 12.12 13.21C11.34 13.08 10.6 13 10 13M18.04 15.5C18.84 15.5 19.5 16.16 19.5 17.04C19.5 17.84 18.84 18.5 18.04 18.5C17.16 18.5 16.5 17.84 16.5 17.04C16.5 16.16 17.16 15.5 18.04 15.5Z",V0="M13.07 10.41A5 5 0 0 0 13.07 4.59A3.39 3.39 0 0 1 15 4A3.5 3.5 0 0 1 15 11A3.39 3.39 0 0 1 13.07 10.41M5.5 7.5A3.5 3.5 0 1 1 9 11A3.5 3.5 0 0 1 5.5 7.5M7.5 7.5A1.5 1.5 0 1 0 9 6A1.5 1.5 0 0 0 7.5 7.5M16 17V19H2V17S2 13 9 13 16 17 16 17M14 17C13.86 16.22 12.67 15 9 15S4.07 16.31 4 17M15.95 13A5.32 5.32 0 0 1 18 17V19H22V17S22 13.37 15.94 13Z",L0="M12,20A7,7 0 0,1 5,13A7,7 0 0,1 12,6A7,7 0 0,1 19,13A7,7 0 0,1 12,20M12,4A9,9 0 0,0 3,13A9,9 0 0,0 12,22A9,9 0 0,0 21,13A9,9 0 0,0 12,4M12.5,8H11V14L15.75,16.85L16.5,15.62L12.5,13.25V8M7.88,3.39L6.6,1.86L2,5.71L3.29,7.24L7.88,3.39M22,5.72L17.4,1.86L16.11,3.39L20.71,7.25L22,5.72Z",Y2="M6,6.9L3.87,4.78L5.28,3.37L7.4,5.5L6,6.9M13,1V4H11V1H13M20.13,4.78L18,6.9L16.6,5.5L18.72,3.37L20.13,4.78M4.5,10.5V12.5H1.5V10.5H4.5M19.5,10.5H22.5V12.5H19.5V10.5M6,20H18A2,2 0 0,1 20,22H4A2,2 0 0,1 6,20M12,5A6,6 0 0,1 18,11V19H6V11A6,6 0 0,1 12,5M12,7A4,4 0 0,0 8,11V17H16V11A4,4 0 0,0 12,7Z",C3="M11,15H13V17H11V15M11,7H13V13H11V7M12,2C6.47,2 2,6.5 2,12A10,10 0 0,0 12,22A10,10 0 0,0 22,12A10,10 0 0,0 12,2M12,20A8,8 0 0,1 4,12A8,8 0 0,1 12,4A8,8 0 0,1 20,12A8,8 0 0,1 12,20Z",r2="M12,2L1,21H23M12,6L19.53,19H4.47M11,10V14H13V10M11,16V18H13V16",e0="M11,4H13V16L18.5,10.5L19.92,11.92L12,19.84L4.08,11.92L5.5,10.5L11,16V4Z",r0="M4,11V13H16L10.5,18.5L11.92,19.92L19.84,12L11.92,4.08L10.5,5.5L16,11H4Z",t0="M13,20H11V8L5.5,13.5L4.08,12.08L12,4.16L19.92,12.08L18.5,13.5L13,8V20Z",H3="M22.11,21.46L2.39,1.73L1.11,3L5.83,7.72C5.29,8.73 5,9.86 5,11V17L3,19V20H18.11L20.84,22.73L22.11,21.46M7,18V11C7,10.39 7.11,9.79 7.34,9.23L16.11,18H7M10,21H14A2,2 0 0,1 12,23A2,2 0 0,1 10,21M8.29,5.09C8.82,4.75 9.4,4.5 10,4.29C10,4.19 10,4.1 10,4A2,2 0 0,1 12,2A2,2 0 0,1 14,4C14,4.1 14,4.19 14,4.29C16.97,5.17 19,7.9 19,11V15.8L17,13.8V11A5,5 0 0,0 12,6C11.22,6 10.45,6.2 9.76,6.56L8.29,5.09Z",U1="M10 21H14C14 22.1 13.1 23 12 23S10 22.1 10 21M21 19V20H3V19L5 17V11C5 7.9 7 5.2 10 4.3V4C10 2.9 10.9 2 12 2S14 2.9 14 4V4.3C17 5.2 19 7.9 19 11V17L21 19M17 11C17 8.2 14.8 6 12 6S7 8.2 7 11V18H17V11Z",M0="M20.71,4.63L19.37,3.29C19,2.9 18.35,2.9 17.96,3.29L9,12.25L11.75,15L20.71,6.04C21.1,5.65 21.1,5 20.71,4.63M7,14A3,3 0 0,0 4,17C4,18.31 2.84,19 2,19C2.92,20.22 4.5,21 6,21A4,4 0 0,0 10,17A3,3 0 0,0 7,14Z",V3="M19 3H18V1H16V3H8V1H6V3H5C3.9 3 3 3.9 3 5V19C3 20.11 3.9 21 5 21H19C20.11 21 21 20.11 21 19V5C21 3.9 20.11 3 19 3M19 19H5V9H19V19M5 7V5H19V7H5M10.56 17.46L16.5 11.53L15.43 10.47L10.56 15.34L8.45 13.23L7.39 14.29L10.56 17.46Z",i0="M15,13H16.5V15.82L18.94,17.23L18.19,18.53L15,16.69V13M19,8H5V19H9.67C9.24,18.09 9,17.07 9,16A7,7 0 0,1 16,9C17.07,9 18.09,9.24 19,9.67V8M5,21C3.89,21 3,20.1 3,19V5C3,3.89 3.89,3 5,3H6V1H8V3H16V1H18V3H19A2,2 0 0,1 21,5V11.1C22.24,12.36 23,14.09 23,16A7,7 0 0,1 16,23C14.09,23 12.36,22.24 11.1,21H5M16,11.15A4.85,4.85 0 0,0 11.15,16C11.15,18.68 13.32,20.85 16,20.85A4.85,4.85 0 0,0 20.85,16C20.85,13.32 18.68,11.15 16,11.15Z",o0="M12 12H17V17H12V12M19 3H18V1H16V3H8V1H6V3H5C3.9 3 3 3.9 3 5V19C3 20.1 3.9 21 5 21H19C20.1 21 21 20.1 21 19V5C21 3.9 20.1 3 19 3M19 5V7H5V5H19M5 19V9H19V19H5Z",L3="M12 2C17.5 2 22 6.5 22 12S17.5 22 12 22 2 17.5 2 12 6.5 2 12 2M12 4C10.1 4 8.4 4.6 7.1 5.7L18.3 16.9C19.3 15.5 20 13.8 20 12C20 7.6 16.4 4 12 4M16.9 18.3L5.7 7.1C4.6 8.4 4 10.1 4 12C4 16.4 7.6 20 12 20C13.9 20 15.6 19.4 16.9 18.3Z",a0="M12,3C6.5,3 2,6.58 2,11C2.05,13.15 3.06,15.17 4.75,16.5C4.75,17.1 4.33,18.67 2,21C4.37,20.89 6.64,20 8.47,18.5C9.61,18.83 10.81,19 12,19C17.5,19 22,15.42 22,11C22,6.58 17.5,3 12,3M12,17C7.58,17 4,14.31 4,11C4,7.69 7.58,5 12,5C16.42,5 20,7.69 20,11C20,14.31 16.42,17 12,17Z",J2="M21,7L9,19L3.5,13.5L4.91,12.09L9,16.17L19.59,5.59L21,7Z",C5="M12 2C6.5 2 2 6.5 2 12S6.5 22 12 22 22 17.5 22 12 17.5 2 12 2M12 20C7.59 20 4 16.41 4 12S7.59 4 12 4 20 7.59 20 12 16.41 20 12 20M16.59 7.58L10 14.17L7.41 11.59L6 13L10 17L18 9L16.59 7.58Z",y1="M7.41,8.58L12,13.17L16.59,8.58L18,10L12,16L6,10L7.41,8.58Z",H5="M7.41,15.41L12,10.83L16.59,15.41L18,14L12,8L6,14L7.41,15.41Z",A0="M12,20A8,8 0 0,0 20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20M12,2A10,10 0 0,1 22,12A10,10 0 0,1 12,22C6.47,22 2,17.5 2,12A10,10 0 0,1 12,2M12.5,7V12.25L17,14.92L16.25,16.15L11,13V7H12.5Z",t1="M19,6.41L17.59,5L12,10.59L6.41,5L5,6.41L10.59,12L5,17.59L6.41,19L12,13.41L17.59,19L19,17.59L13.41,12L19,6.41Z",n0="M20,19V7H4V19H20M20,3A2,2 0 0,1 22,5V19A2,2 0 0,1 20,21H4A2,2 0 0,1 2,19V5C2,3.89 2.9,3 4,3H20M13,17V15H18V17H13M9.58,13L5.57,9H8.4L11.7,12.3C12.09,12.69 12.09,13.33 11.7,13.72L8.42,17H5.59L9.58,13Z",e3="M9 4L11.5 9.5L17 12L11.5 14.5L9 20L6.5 14.5L1 12L6.5 9.5L9 4M9 8.83L8 11L5.83 12L8 13L9 15.17L10 13L12.17 12L10 11L9 8.83M19 9L17.74 6.26L15 5L17.74 3.75L19 1L20.25 3.75L23 5L20.25 6.26L19 9M19 23L17.74 20.26L15 19L17.74 17.75L19 15L20.25 17.75L23 19L20.25 20.26L19 23Z",d0="M2.39 1.73L1.11 3L4.21 6.1C4.08 6.39 4 6.69 4 7V17C4 19.21 7.59 21 12 21C14.3 21 16.38 20.5 17.84 19.73L20.84 22.73L22.11 21.46L2.39 1.73M6 9.64C6.76 10.07 7.7 10.42 8.76 10.65L12.11 14C12.07 14 12.04 14 12 14C9.58 14 7.3 13.4 6 12.45V9.64M12 19C8.13 19 6 17.5 6 17V14.77C7.61 15.55 9.72 16 12 16C12.68 16 13.34 15.95 14 15.87L16.34 18.23C15.33 18.65 13.87 19 12 19M8.64 5.44L7.06 3.86C8.42 3.33 10.13 3 12 3C16.42 3 20 4.79 20 7V16.8L18 14.8V14.77L18 14.78L16.45 13.25C17.05 13.03 17.58 12.76 18 12.45V9.64C16.97 10.22 15.61 10.65 14.06 10.86L12.19 9C15.94 8.94 18 7.5 18 7C18 6.5 15.87 5 12 5C10.66 5 9.54 5.18 8.64 5.44Z",m0="M6,19A2,2 0 0,0 8,21H16A2,2 0 0,0 18,19V7H6V19M8,9H16V19H8V9M15.5,4L14.5,3H9.5L8.5,4H5V6H19V4H15.5Z",s0="M20,12A8,8 0 0,0 12,4A8,8 0 0,0 4,12A8,8 0 0,0 12,20A8,8 0 0,0 20,12M22,12A10,10 0 0,1 12,22A10,10 0 0,1 2,12A10,10 0 0,1 12,2A10,10 0 0,1 22,12M10,9.5C10,10.3 9.3,11 8.5,11C7.7,11 7,10.3 7,9.5C7,8.7 7.7,8 8.5,8C9.3,8 10,8.7 10,9.5M17,9.5C17,10.3 16.3,11 15.5,11C14.7,11 14,10.3 14,9.5C14,8.7 14.7,8 15.5,8C16.3,8 17,8.7 17,9.5M12,17.23C10.25,17.23 8.71,16.5 7.81,15.42L9.23,14C9.68,14.72 10.75,15.23 12,15.23C13.25,15.23 14.32,14.72 14.77,14L16.19,15.42C15.29,16.5 13.75,17.23 12,17.23Z",V5="M12,9A3,3 0 0,1 15,12A3,3 0 0,1 12,15A3,3 0 0,1 9,12A3,3 0 0,1 12,9M12,4.5C17,4.5 21.27,7.61 23,12C21.27,16.39 17,19.5 12,19.5C7,19.5 2.73,16.39 1,12C2.73,7.61 7,4.5 12,4.5M3.18,12C4.83,15.36 8.24,17.5 12,17.5C15.76,17.5 19.17,15.36 20.82,12C19.17,8.64 15.76,6.5 12,6.5C8.24,6.5 4.83,8.64 3.18,12Z",p0="M17 4H20C21.1 4 22 4.9 22 6V8H20V6H17V4M4 8V6H7V4H4C2.9 4 2 4.9 2 6V8H4M20 16V18H17V20H20C21.1 20 22 19.1 22 18V16H20M7 18H4V16H2V18C2 19.1 2.9 20 4 20H7V18M16 10V14H8V10H16M18 8H6V16H18V8Z",l0="M13 19C13 19.34 13.04 19.67 13.09 20H4C2.9 20 2 19.11 2 18V6C2 4.89 2.89 4 4 4H10L12 6H20C21.1 6 22 6.89 22 8V13.81C21.39 13.46 20.72 13.22 20 13.09V8H4V18H13.09C13.04 18.33 13 18.66 13 19M20 18V15H18V18H15V20H18V23H20V20H23V18H20Z",L5="M12.1,18.55L12,18.65L11.89,18.55C7.14,14.24 4,11.39 4,8.5C4,6.5 5.5,5 7.5,5C9.04,5 10.54,6 11.07,7.36H12.93C13.46,6 14.96,5 16.5,5C18.5,5 20,6.5 20,8.5C20,11.39 16.86,14.24 12.1,18.55M16.5,3C14.76,3 13.09,3.81 12,5.08C10.91,3.81 9.24,3 7.5,3C4.42,3 2,5.41 2,8.5C2,12.27 5.4,15.36 10.55,20.03L12,21.35L13.45,20.03C18.6,15.36 22,12.27 22,8.5C22,5.41 19.58,3 16.5,3Z",v0="M7.5,4A5.5,5.5 0 0,0 2,9.5C2,10 2.09,10.5 2.22,11H6.3L7.57,7.63C7.87,6.83 9.05,6.75 9.43,7.63L11.5,13L12.09,11.58C12.22,11.25 12.57,11 13,11H21.78C21.91,10.5 22,10 22,9.5A5.5,5.5 0 0,0 16.5,4C14.64,4 13,4.93 12,6.34C11,4.93 9.36,4 7.5,4V4M3,12.5A1,1 0 0,0 2,13.5A1,1 0 0,0 3,14.5H5.44L11,20C12,20.9 12,20.9 13,20L18.56,14.5H21A1,1 0 0,0 22,13.5A1,1 0 0,0 21,12.5H13.4L12.47,14.8C12.07,15.81 10.92,15.67 10.55,14.83L8.5,9.5L7.54,11.83C7.39,12.21 7.05,12.5 6.6,12.5H3Z",x0="M10,19H13V22H10V19M12,2C17.35,2.22 19.68,7.62 16.5,11.67C15.67,12.67 14.33,13.33 13.67,14.17C13,15 13,16 13,17H10C10,15.33 10,13.92 10.67,12.92C11.33,11.92 12.67,11.33 13.5,10.67C15.92,8.43 15.32,5.26 12,5A3,3 0 0,0 9,8H6A6,6 0 0,1 12,2Z",u0="M13.5,8H12V13L16.28,15.54L17,14.33L13.5,12.25V8M13,3A9,9 0 0,0 4,12H1L4.96,16.03L9,12H6A7,7 0 0,1 13,5A7,7 0 0,1 20,12A7,7 0 0,1 13,19C11.07,19 9.32,18.21 8.06,16.94L6.64,18.36C8.27,20 10.5,21 13,21A9,9 0 0,0 22,12A9,9 0 0,0 13,3",c0="M24 13L20 17V14H11V12H20V9L24 13M4 20V12H1L11 3L18 9.3V10H15.79L11 5.69L6 10.19V18H16V16H18V20H4Z",Z0="M15 13L11 17V14H2V12H11V9L15 13M5 20V16H7V18H17V10.19L12 5.69L7.21 10H4.22L12 3L22 12H19V20H5Z",h0="M22 20.7L3.3 2L2 3.3L3 4.3V19C3 20.1 3.9 21 5 21H19.7L20.7 22L22 20.7M5 19V6.3L12.6 13.9L11.1 15.8L9 13.1L6 17H15.7L17.7 19H5M8.8 5L6.8 3H19C20.1 3 21 3.9 21 5V17.2L19 15.2V5H8.8",S0="M12,2A7,7 0 0,1 19,9C19,11.38 17.81,13.47 16,14.74V17A1,1 0 0,1 15,18H9A1,1 0 0,1 8,17V14.74C6.19,13.47 5,11.38 5,9A7,7 0 0,1 12,2M9,21V20H15V21A1,1 0 0,1 14,22H10A1,1 0 0,1 9,21M12,4A5,5 0 0,0 7,9C7,11.05 8.23,12.81 10,13.58V16H14V13.58C15.77,12.81 17,11.05 17,9A5,5 0 0,0 12,4Z",g0="M11 15H6L13 1V9H18L11 23V15Z",n1="M12,17C10.89,17 10,16.1 10,15C10,13.89 10.89,13 12,13A2,2 0 0,1 14,15A2,2 0 0,1 12,17M18,20V10H6V20H18M18,8A2,2 0 0,1 20,10V20A2,2 0 0,1 18,22H6C4.89,22 4,21.1 4,20V10C4,8.89 4.89,8 6,8H7V6A5,5 0 0,1 12,1A5,5 0 0,1 17,6V8H18M12,3A3,3 0 0,0 9,6V8H15V6A3,3 0 0,0 12,3Z",f0="M9.5,3A6.5,6.5 0 0,1 16,9.5C16,11.11 15.41,12.59 14.44,13.73L14.71,14H15.5L20.5,19L19,20.5L14,15.5V14.71L13.73,14.44C12.59,15.41 11.11,16 9.5,16A6.5,6.5 0 0,1 3,9.5A6.5,6.5 0 0,1 9.5,3M9.5,5C7,5 5,7 5,9.5C5,12 7,14 9.5,14C12,14 14,12 14,9.5C14,7 12,5 9.5,5Z",y0="M3,6H21V8H3V6M3,11H21V13H3V11M3,16H21V18H3V16Z",O0="M20 2H4C2.9 2 2 2.9 2 4V22L6 18H20C21.1 18 22 17.1 22 16V4C22 2.9 21.1 2 20 2M20 16H5.2L4 17.2V4H20V16Z",e5="M19,13H5V11H19V13Z",b0="M17,4V10L15,8L13,10V4H9V20H19V4H17M3,7V5H5V4C5,2.89 5.9,2 7,2H19C20.05,2 21,2.95 21,4V20C21,21.05 20.05,22 19,22H7C5.95,22 5,21.05 5,20V19H3V17H5V13H3V11H5V7H3M5,5V7H7V5H5M5,19H7V17H5V19M5,13H7V11H5V13Z",k0="M14.06,9L15,9.94L5.92,19H5V18.08L14.06,9M17.66,3C17.41,3 17.15,3.1 16.96,3.29L15.13,5.12L18.88,8.87L20.71,7.04C21.1,6.65 21.1,6 20.71,5.63L18.37,3.29C18.17,3.09 17.92,3 17.66,3M14.06,6.19L3,17.25V21H6.75L17.81,9.94L14.06,6.19Z",w0="M8,6.2V4H7V2H17V4H16V12L18,14V16H17.8L14,12.2V4H10V8.2L8,6.2M20,20.7L18.7,22L12.8,16.1V22H11.2V16H6V14L8,12V11.3L2,5.3L3.3,4L20,20.7M8.8,14H10.6L9.7,13.1L8.8,14Z",r3="M16,12V4H17V2H7V4H8V12L6,14V16H11.2V22H12.8V16H18V14L16,12M8.8,14L10,12.8V4H14V12.8L15.2,14H8.8Z",T0="M19,13H13V19H11V13H5V11H11V5H13V11H19V13Z",P0="M22.11 21.46L2.39 1.73L1.11 3L6.25 8.14C6.1 8.41 6 8.7 6 9V14.5L9.5 18V21H14.5V18L15.31 17.2L20.84 22.73L22.11 21.46M13.09 16.59L12.67 17H11.33L10.92 16.59L8 13.67V9.89L13.89 15.78L13.09 16.59M12.2 9L10.2 7H14V3H16V7C17 7 18 8 18 9V14.5L17.85 14.65L16 12.8V9.09C16 9.06 15.95 9 15.92 9H12.2M10 6.8L8 4.8V3H10V6.8Z",B0="M22,13.5C22,15.26 20.7,16.72 19,16.96V20A2,2 0 0,1 17,22H13.2V21.7A2.7,2.7 0 0,0 10.5,19C9,19 7.8,20.21 7.8,21.7V22H4A2,2 0 0,1 2,20V16.2H2.3C3.79,16.2 5,15 5,13.5C5,12 3.79,10.8 2.3,10.8H2V7A2,2 0 0,1 4,5H7.04C7.28,3.3 8.74,2 10.5,2C12.26,2 13.72,3.3 13.96,5H17A2,2 0 0,1 19,7V10.04C20.7,10.28 22,11.74 22,13.5M17,15H18.5A1.5,1.5 0 0,0 20,13.5A1.5,1.5 0 0,0 18.5,12H17V7H12V5.5A1.5,1.5 0 0,0 10.5,4A1.5,1.5 0 0,0 9,5.5V7H4V9.12C5.76,9.8 7,11.5 7,13.5C7,15.5 5.75,17.2 4,17.88V20H6.12C6.8,18.25 8.5,17 10.5,17C12.5,17 14.2,18.25 14.88,20H17V15Z",R0="M2,21L23,12L2,3V10L17,12L2,14V21Z",$0="M23,4.1V2.3L21.2,2.1C21.1,2.1 20.5,2 19.5,2C15.4,2 12.4,3.2 10.7,5.3C9.4,4.5 7.6,4 5.5,4C4.5,4 3.8,4.1 3.8,4.1L1.9,4.4L2,6.1C2.1,9.1 3.6,14.8 8.8,14.8C8.9,14.8 8.9,14.8 9,14.8V18.2C5.2,18.7 2,20 2,20V22H22V20C22,20 18.8,18.7 15,18.2V15C21.3,14.9 23,7.8 23,4.1M12,18C11.7,18 11.3,18 11,18V12.4C11,12.4 10.8,9 8,9C8,9 9.5,9.8 9.9,12.7C9.5,12.8 9.1,12.8 8.8,12.8C4.2,12.8 4,6.1 4,6.1C4,6.1 4.6,6 5.5,6C7.4,6 10.5,6.4 11.4,9.1C11.9,4.6 17,4 19.5,4C20.4,4 21,4.1 21,4.1C21,4.1 21,13.1 14.7,13.1C14.5,13.1 14.2,13.1 14,13.1C14,11.1 16,8.1 16,8.1C13,9.1 13,13 13,13V18C12.7,18 12.3,18 12,18Z",F0="M12,6.7L13.45,10.55L17.3,12L13.45,13.45L12,17.3L10.55,13.45L6.7,12L10.55,10.55L12,6.7M12,1L9,9L1,12L9,15L12,23L15,15L23,12L15,9L12,1Z",E0="M18,18H6V6H18V18Z",D0="M3.5,19A1.5,1.5 0 0,1 5,20.5A1.5,1.5 0 0,1 3.5,22A1.5,1.5 0 0,1 2,20.5A1.5,1.5 0 0,1 3.5,19M8.5,16A2.5,2.5 0 0,1 11,18.5A2.5,2.5 0 0,1 8.5,21A2.5,2.5 0 0,1 6,18.5A2.5,2.5 0 0,1 8.5,16M14.5,15C13.31,15 12.23,14.5 11.5,13.65C10.77,14.5 9.69,15 8.5,15C6.54,15 4.91,13.59 4.57,11.74C3.07,11.16 2,9.7 2,8A4,4 0 0,1 6,4L6.77,4.07C7.5,3.41 8.45,3 9.5,3C10.69,3 11.77,3.5 12.5,4.35C13.23,3.5 14.31,3 15.5,3C17.46,3 19.09,4.41 19.43,6.26C20.93,6.84 22,8.3 22,10A4,4 0 0,1 18,14L17.23,13.93C16.5,14.59 15.55,15 14.5,15M6,6A2,2 0 0,0 4,8A2,2 0 0,0 6,10C6.33,10 6.64,9.92 6.92,9.78C6.66,10.12 6.5,10.54 6.5,11A2,2 0 0,0 8.5,13C9.1,13 9.64,12.73 10,12.31V12.31L11.47,10.63L13,12.34V12.34C13.38,12.74 13.91,13 14.5,13C15.5,13 16.33,12.26 16.5,11.3C16.84,11.73 17.39,12 18,12A2,2 0 0,0 20,10A2,2 0 0,0 18,8C17.67,8 17.36,8.08 17.08,8.22C17.34,7.88 17.5,7.46 17.5,7A2,2 0 0,0 15.5,5C14.91,5 14.38,5.26 14,5.66L12.47,7.37L11,5.69V5.69C10.64,5.27 10.1,5 9.5,5C8.5,5 7.67,5.74 7.5,6.7C7.16,6.27 6.61,6 6,6M8.5,17.5A1,1 0 0,0 7.5,18.5A1,1 0 0,0 8.5,19.5A1,1 0 0,0 9.5,18.5A1,1 0 0,0 8.5,17.5Z",_0="M15 3H9V1H15V3M11 14H13V8H11V14M19 13C19.7 13 20.36 13.13 21 13.35C21 13.23 21 13.12 21 13C21 10.88 20.26 8.93 19.03 7.39L20.45 5.97C20 5.46 19.55 5 19.04 4.56L17.62 6C16.07 4.74 14.12 4 12 4C7.03 4 3 8.03 3 13S7.03 22 12 22C12.59 22 13.16 21.94 13.71 21.83C13.4 21.25 13.18 20.6 13.08 19.91C12.72 19.96 12.37 20 12 20C8.13 20 5 16.87 5 13S8.13 6 12 6 19 9.13 19 13M17 16V22L22 19L17 16Z",r5="M6,2H18V8H18V8L14,12L18,16V16H18V22H6V16H6V16L10,12L6,8V8H6V2M16,16.5L12,12.5L8,16.5V20H16V16.5M12,11.5L16,7.5V4H8V7.5L12,11.5M10,6H14V6.75L12,8.75L10,6.75V6Z",N0="M20 8H17V6C17 4.9 16.1 4 15 4H9C7.9 4 7 4.9 7 6V8H4C2.9 8 2 8.9 2 10V20H22V10C22 8.9 21.1 8 20 8M9 6H15V8H9V6M20 18H4V15H6V16H8V15H16V16H18V15H20V18M18 13V12H16V13H8V12H6V13H4V10H20V13H18Z",t3="M12.5,8C9.85,8 7.45,9 5.6,10.6L2,7V16H11L7.38,12.38C8.77,11.22 10.54,10.5 12.5,10.5C16.04,10.5 19.05,12.81 20.1,16L22.47,15.22C21.08,11.03 17.15,8 12.5,8Z",S2="M17.75,4.09L15.22,6.03L16.13,9.09L13.5,7.28L10.87,9.09L11.78,6.03L9.25,4.09L12.44,4L13.5,1L14.56,4L17.75,4.09M21.25,11L19.61,12.25L20.2,14.23L18.5,13.06L16.8,14.23L17.39,12.25L15.75,11L17.81,10.95L18.5,9L19.19,10.95L21.25,11M18.97,15.95C19.8,15.87 20.69,17.05 20.16,17.8C19.84,18.25 19.5,18.67 19.08,19.07C15.17,23 8.84,23 4.94,19.07C1.03,15.17 1.03,8.83 4.94,4.93C5.34,4.53 5.76,4.17 6.21,3.85C6.96,3.32 8.14,4.21 8.06,5.04C7.79,7.9 8.75,10.87 10.95,13.06C13.14,15.26 16.1,16.22 18.97,15.95M17.33,17.97C14.5,17.81 11.7,16.64 9.53,14.5C7.36,12.31 6.2,9.5 6.04,6.68C3.23,9.82 3.34,14.64 6.35,17.66C9.37,20.67 14.19,20.78 17.33,17.97Z",I0="M9,12C9.53,12.14 9.85,12.69 9.71,13.22L8.41,18.05C8.27,18.59 7.72,18.9 7.19,18.76C6.65,18.62 6.34,18.07 6.5,17.54L7.78,12.71C7.92,12.17 8.47,11.86 9,12M13,12C13.53,12.14 13.85,12.69 13.71,13.22L11.64,20.95C11.5,21.5 10.95,21.8 10.41,21.66C9.88,21.5 9.56,20.97 9.7,20.43L11.78,12.71C11.92,12.17 12.47,11.86 13,12M17,12C17.53,12.14 17.85,12.69 17.71,13.22L16.41,18.05C16.27,18.59 15.72,18.9 15.19,18.76C14.65,18.62 14.34,18.07 14.5,17.54L15.78,12.71C15.92,12.17 16.47,11.86 17,12M17,10V9A5,5 0 0,0 12,4C9.5,4 7.45,5.82 7.06,8.19C6.73,8.07 6.37,8 6,8A3,3 0 0,0 3,11C3,12.11 3.6,13.08 4.5,13.6V13.59C5,13.87 5.14,14.5 4.87,14.96C4.59,15.43 4,15.6 3.5,15.32V15.33C2,14.47 1,12.85 1,11A5,5 0 0,1 6,6C7,3.65 9.3,2 12,2C15.43,2 18.24,4.66 18.5,8.03L19,8A4,4 0 0,1 23,12C23,13.5 22.2,14.77 21,15.46V15.46C20.5,15.73 19.91,15.57 19.63,15.09C19.36,14.61 19.5,14 20,13.72V13.73C20.6,13.39 21,12.74 21,12A2,2 0 0,0 19,10H17Z",W0="M3,12H7A5,5 0 0,1 12,7A5,5 0 0,1 17,12H21A1,1 0 0,1 22,13A1,1 0 0,1 21,14H3A1,1 0 0,1 2,13A1,1 0 0,1 3,12M15,12A3,3 0 0,0 12,9A3,3 0 0,0 9,12H15M12,2L14.39,5.42C13.65,5.15 12.84,5 12,5C11.16,5 10.35,5.15 9.61,5.42L12,2M3.34,7L7.5,6.65C6.9,7.16 6.36,7.78 5.94,8.5C5.5,9.24 5.25,10 5.11,10.79L3.34,7M20.65,7L18.88,10.79C18.74,10 18.47,9.23 18.05,8.5C17.63,7.78 17.1,7.15 16.5,6.64L20.65,7M12.71,16.3L15.82,19.41C16.21,19.8 16.21,20.43 15.82,20.82C15.43,21.21 14.8,21.21 14.41,20.82L12,18.41L9.59,20.82C9.2,21.21 8.57,21.21 8.18,20.82C7.79,20.43 7.79,19.8 8.18,19.41L11.29,16.3C11.5,16.1 11.74,16 12,16C12.26,16 12.5,16.1 12.71,16.3Z"});var t5,M5,M3,U0,g2,i5,S,z0,i3,o3=l(()=>{t5=globalThis,M5=t5.ShadowRoot&&(t5.ShadyCSS===void 0||t5.ShadyCSS.nativeShadow)&&"adoptedStyleSheets"in Document.prototype&&"replace"in CSSStyleSheet.prototype,M3=Symbol(),U0=new WeakMap,g2=class{constructor(H,C,V){if(this._$cssResult$=!0,V!==M3)throw Error("CSSResult is not constructable. Use `unsafeCSS` or `css` instead.");this.cssText=H,this.t=C}get styleSheet(){let H=this.o,C=this.t;if(M5&&H===void 0){let V=C!==void 0&&C.length===1;V&&(H=U0.get(C)),H===void 0&&((this.o=H=new CSSStyleSheet).replaceSync(this.cssText),V&&U0.set(C,H))}return H}toString(){return this.cssText}},i5=e=>new g2(typeof e=="string"?e:e+"",void 0,M3),S=(e,...H)=>{let C=e.length===1?e[0]:H.reduce((V,L,r)=>V+(t=>{if(t._$cssResult$===!0)return t.cssText;if(typeof t=="number")return t;throw Error("Value passed to 'css' function must be a 'css' function result: "+t+". Use 'unsafeCSS' to pass non-literal values, but take care to ensure page security.")})(L)+e[r+1],e[0]);return new g2(C,e,M3)},z0=(e,H)=>{if(M5)e.adoptedStyleSheets=H.map(C=>C instanceof CSSStyleSheet?C:C.styleSheet);else for(let C of H){let V=document.createElement("style"),L=t5.litNonce;L!==void 0&&V.setAttribute("nonce",L),V.textContent=C.cssText,e.appendChild(V)}},i3=M5?e=>e:e=>e instanceof CSSStyleSheet?(H=>{let C="";for(let V of H.cssRules)C+=V.cssText;return i5(C)})(e):e});var A6,n6,d6,m6,s6,p6,o5,G0,l6,v6,f2,y2,a5,Q0,l1,O2=l(()=>{o3();o3();({is:A6,defineProperty:n6,getOwnPropertyDescriptor:d6,getOwnPropertyNames:m6,getOwnPropertySymbols:s6,getPrototypeOf:p6}=Object),o5=globalThis,G0=o5.trustedTypes,l6=G0?G0.emptyScript:"",v6=o5.reactiveElementPolyfillSupport,f2=(e,H)=>e,y2={toAttribute(e,H){switch(H){case Boolean:e=e?l6:null;break;case Object:case Array:e=e==null?e:JSON.stringify(e)}return e},fromAttribute(e,H){let C=e;switch(H){case Boolean:C=e!==null;break;case Number:C=e===null?null:Number(e);break;case Object:case Array:try{C=JSON.parse(e)}catch{C=null}}return C}},a5=(e,H)=>!A6(e,H),Q0={attribute:!0,type:String,converter:y2,reflect:!1,useDefault:!1,hasChanged:a5};Symbol.metadata??=Symbol("metadata"),o5.litPropertyMetadata??=new WeakMap;l1=class extends HTMLElement{static addInitializer(H){this._$Ei(),(this.l??=[]).push(H)}static get observedAttributes(){return this.finalize(),this._$Eh&&[...this._$Eh.keys()]}static createProperty(H,C=Q0){if(C.state&&(C.attribute=!1),this._$Ei(),this.prototype.hasOwnProperty(H)&&((C=Object.create(C)).wrapped=!0),this.elementProperties.set(H,C),!C.noAccessor){let V=Symbol(),L=this.getPropertyDescriptor(H,V,C);L!==void 0&&n6(this.prototype,H,L)}}static getPropertyDescriptor(H,C,V){let{get:L,set:r}=d6(this.prototype,H)??{get(){return this[C]},set(t){this[C]=t}};return{get:L,set(t){let M=L?.call(this);r?.call(this,t),this.requestUpdate(H,M,V)},configurable:!0,enumerable:!0}}static getPropertyOptions(H){return this.elementProperties.get(H)??Q0}static _$Ei(){if(this.hasOwnProperty(f2("elementProperties")))return;let H=p6(this);H.finalize(),H.l!==void 0&&(this.l=[...H.l]),this.elementProperties=new Map(H.elementProperties)}static finalize(){if(this.hasOwnProperty(f2("finalized")))return;if(this.finalized=!0,this._$Ei(),this.hasOwnProperty(f2("properties"))){let C=this.properties,V=[...m6(C),...s6(C)];for(let L of V)this.createProperty(L,C[L])}let H=this[Symbol.metadata];if(H!==null){let C=litPropertyMetadata.get(H);if(C!==void 0)for(let[V,L]of C)this.elementProperties.set(V,L)}this._$Eh=new Map;for(let[C,V]of this.elementProperties){let L=this._$Eu(C,V);L!==void 0&&this._$Eh.set(L,C)}this.elementStyles=this.finalizeStyles(this.styles)}static finalizeStyles(H){let C=[];if(Array.isArray(H)){let V=new Set(H.flat(1/0).reverse());for(let L of V)C.unshift(i3(L))}else H!==void 0&&C.push(i3(H));return C}static _$Eu(H,C){let V=C.attribute;return V===!1?void 0:typeof V=="string"?V:typeof H=="string"?H.toLowerCase():void 0}constructor(){super(),this._$Ep=void 0,this.isUpdatePending=!1,this.hasUpdated=!1,this._$Em=null,this._$Ev()}_$Ev(){this._$ES=new Promise(H=>this.enableUpdating=H),this._$AL=new Map,this._$E_(),this.requestUpdate(),this.constructor.l?.forEach(H=>H(this))}addController(H){(this._$EO??=new Set).add(H),this.renderRoot!==void 0&&this.isConnected&&H.hostConnected?.()}removeController(H){this._$EO?.delete(H)}_$E_(){let H=new Map,C=this.constructor.elementProperties;for(let V of C.keys())this.hasOwnProperty(V)&&(H.set(V,this[V]),delete this[V]);H.size>0&&(this._$Ep=H)}createRenderRoot(){let H=this.shadowRoot??this.attachShadow(this.constructor.shadowRootOptions);return z0(H,this.constructor.elementStyles),H}connectedCallback(){this.renderRoot??=this.createRenderRoot(),this.enableUpdating(!0),this._$EO?.forEach(H=>H.hostConnected?.())}enableUpdating(H){}disconnectedCallback(){this._$EO?.forEach(H=>H.hostDisconnected?.())}attributeChangedCallback(H,C,V){this._$AK(H,V)}_$ET(H,C){let V=this.constructor.elementProperties.get(H),L=this.constructor._$Eu(H,V);if(L!==void 0&&V.reflect===!0){let r=(V.converter?.toAttribute!==void 0?V.converter:y2).toAttribute(C,V.type);this._$Em=H,r==null?this.removeAttribute(L):this.setAttribute(L,r),this._$Em=null}}_$AK(H,C){let V=this.constructor,L=V._$Eh.get(H);if(L!==void 0&&this._$Em!==L){let r=V.getPropertyOptions(L),t=typeof r.converter=="function"?{fromAttribute:r.converter}:r.converter?.fromAttribute!==void 0?r.converter:y2;this._$Em=L;let M=t.fromAttribute(C,r.type);this[L]=M??this._$Ej?.get(L)??M,this._$Em=null}}requestUpdate(H,C,V,L=!1,r){if(H!==void 0){let t=this.constructor;if(L===!1&&(r=this[H]),V??=t.getPropertyOptions(H),!((V.hasChanged??a5)(r,C)||V.useDefault&&V.reflect&&r===this._$Ej?.get(H)&&!this.hasAttribute(t._$Eu(H,V))))return;this.C(H,C,V)}this.isUpdatePending===!1&&(this._$ES=this._$EP())}C(H,C,{useDefault:V,reflect:L,wrapped:r},t){V&&!(this._$Ej??=new Map).has(H)&&(this._$Ej.set(H,t??C??this[H]),r!==!0||t!==void 0)||(this._$AL.has(H)||(this.hasUpdated||V||(C=void 0),this._$AL.set(H,C)),L===!0&&this._$Em!==H&&(this._$Eq??=new Set).add(H))}async _$EP(){this.isUpdatePending=!0;try{await this._$ES}catch(C){Promise.reject(C)}let H=this.scheduleUpdate();return H!=null&&await H,!this.isUpdatePending}scheduleUpdate(){return this.performUpdate()}performUpdate(){if(!this.isUpdatePending)return;if(!this.hasUpdated){if(this.renderRoot??=this.createRenderRoot(),this._$Ep){for(let[L,r]of this._$Ep)this[L]=r;this._$Ep=void 0}let V=this.constructor.elementProperties;if(V.size>0)for(let[L,r]of V){let{wrapped:t}=r,M=this[L];t!==!0||this._$AL.has(L)||M===void 0||this.C(L,void 0,r,M)}}let H=!1,C=this._$AL;try{H=this.shouldUpdate(C),H?(this.willUpdate(C),this._$EO?.forEach(V=>V.hostUpdate?.()),this.update(C)):this._$EM()}catch(V){throw H=!1,this._$EM(),V}H&&this._$AE(C)}willUpdate(H){}_$AE(H){this._$EO?.forEach(C=>C.hostUpdated?.()),this.hasUpdated||(this.hasUpdated=!0,this.firstUpdated(H)),this.updated(H)}_$EM(){this._$AL=new Map,this.isUpdatePending=!1}get updateComplete(){return this.getUpdateComplete()}getUpdateComplete(){return this._$ES}shouldUpdate(H){return!0}update(H){this._$Eq&&=this._$Eq.forEach(C=>this._$ET(C,this[C])),this._$EM()}updated(H){}firstUpdated(H){}};l1.elementStyles=[],l1.shadowRootOptions={mode:"open"},l1[f2("elementProperties")]=new Map,l1[f2("finalized")]=new Map,v6?.({ReactiveElement:l1}),(o5.reactiveElementVersions??=[]).push("2.1.2")});function L7(e,H){if(!m3(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return j0!==void 0?j0.createHTML(H):H}function q1(e,H,C=e,V){if(H===N)return H;let L=V!==void 0?C._$Co?.[V]:C._$Cl,r=w2(H)?void 0:H._$litDirective$;return L?.constructor!==r&&(L?._$AO?.(!1),r===void 0?L=void 0:(L=new r(e),L._$AT(e,C,V)),V!==void 0?(C._$Co??=[])[V]=L:C._$Cl=L),L!==void 0&&(H=q1(e,L._$AS(e,H.values),L,V)),H}var A3,q0,A5,j0,n3,v1,d3,x6,Q1,k2,w2,m3,H7,a3,b2,K0,X0,z1,Y0,J0,V7,s3,a,l5,wC,N,d,C7,G1,e7,T2,n5,t2,j1,d5,m5,s5,p5,r7,u6,t7,M1=l(()=>{A3=globalThis,q0=e=>e,A5=A3.trustedTypes,j0=A5?A5.createPolicy("lit-html",{createHTML:e=>e}):void 0,n3="$lit$",v1=`lit$${Math.random().toFixed(9).slice(2)}$`,d3="?"+v1,x6=`<${d3}>`,Q1=document,k2=()=>Q1.createComment(""),w2=e=>e===null||typeof e!="object"&&typeof e!="function",m3=Array.isArray,H7=e=>m3(e)||typeof e?.[Symbol.iterator]=="function",a3=`[ 	
\f\r]`,b2=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,K0=/-->/g,X0=/>/g,z1=RegExp(`>|${a3}(?:([^\\s"'>=/]+)(${a3}*=${a3}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Y0=/'/g,J0=/"/g,V7=/^(?:script|style|textarea|title)$/i,s3=e=>(H,...C)=>({_$litType$:e,strings:H,values:C}),a=s3(1),l5=s3(2),wC=s3(3),N=Symbol.for("lit-noChange"),d=Symbol.for("lit-nothing"),C7=new WeakMap,G1=Q1.createTreeWalker(Q1,129);e7=(e,H)=>{let C=e.length-1,V=[],L,r=H===2?"<svg>":H===3?"<math>":"",t=b2;for(let M=0;M<C;M++){let i=e[M],o,A,n=-1,m=0;for(;m<i.length&&(t.lastIndex=m,A=t.exec(i),A!==null);)m=t.lastIndex,t===b2?A[1]==="!--"?t=K0:A[1]!==void 0?t=X0:A[2]!==void 0?(V7.test(A[2])&&(L=RegExp("</"+A[2],"g")),t=z1):A[3]!==void 0&&(t=z1):t===z1?A[0]===">"?(t=L??b2,n=-1):A[1]===void 0?n=-2:(n=t.lastIndex-A[2].length,o=A[1],t=A[3]===void 0?z1:A[3]==='"'?J0:Y0):t===J0||t===Y0?t=z1:t===K0||t===X0?t=b2:(t=z1,L=void 0);let s=t===z1&&e[M+1].startsWith("/>")?" ":"";r+=t===b2?i+x6:n>=0?(V.push(o),i.slice(0,n)+n3+i.slice(n)+v1+s):i+v1+(n===-2?M:s)}return[L7(e,r+(e[C]||"<?>")+(H===2?"</svg>":H===3?"</math>":"")),V]},T2=class e{constructor({strings:H,_$litType$:C},V){let L;this.parts=[];let r=0,t=0,M=H.length-1,i=this.parts,[o,A]=e7(H,C);if(this.el=e.createElement(o,V),G1.currentNode=this.el.content,C===2||C===3){let n=this.el.content.firstChild;n.replaceWith(...n.childNodes)}for(;(L=G1.nextNode())!==null&&i.length<M;){if(L.nodeType===1){if(L.hasAttributes())for(let n of L.getAttributeNames())if(n.endsWith(n3)){let m=A[t++],s=L.getAttribute(n).split(v1),c=/([.?@])?(.*)/.exec(m);i.push({type:1,index:r,name:c[2],strings:s,ctor:c[1]==="."?d5:c[1]==="?"?m5:c[1]==="@"?s5:j1}),L.removeAttribute(n)}else n.startsWith(v1)&&(i.push({type:6,index:r}),L.removeAttribute(n));if(V7.test(L.tagName)){let n=L.textContent.split(v1),m=n.length-1;if(m>0){L.textContent=A5?A5.emptyScript:"";for(let s=0;s<m;s++)L.append(n[s],k2()),G1.nextNode(),i.push({type:2,index:++r});L.append(n[m],k2())}}}else if(L.nodeType===8)if(L.data===d3)i.push({type:2,index:r});else{let n=-1;for(;(n=L.data.indexOf(v1,n+1))!==-1;)i.push({type:7,index:r}),n+=v1.length-1}r++}}static createElement(H,C){let V=Q1.createElement("template");return V.innerHTML=H,V}};n5=class{constructor(H,C){this._$AV=[],this._$AN=void 0,this._$AD=H,this._$AM=C}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(H){let{el:{content:C},parts:V}=this._$AD,L=(H?.creationScope??Q1).importNode(C,!0);G1.currentNode=L;let r=G1.nextNode(),t=0,M=0,i=V[0];for(;i!==void 0;){if(t===i.index){let o;i.type===2?o=new t2(r,r.nextSibling,this,H):i.type===1?o=new i.ctor(r,i.name,i.strings,this,H):i.type===6&&(o=new p5(r,this,H)),this._$AV.push(o),i=V[++M]}t!==i?.index&&(r=G1.nextNode(),t++)}return G1.currentNode=Q1,L}p(H){let C=0;for(let V of this._$AV)V!==void 0&&(V.strings!==void 0?(V._$AI(H,V,C),C+=V.strings.length-2):V._$AI(H[C])),C++}},t2=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(H,C,V,L){this.type=2,this._$AH=d,this._$AN=void 0,this._$AA=H,this._$AB=C,this._$AM=V,this.options=L,this._$Cv=L?.isConnected??!0}get parentNode(){let H=this._$AA.parentNode,C=this._$AM;return C!==void 0&&H?.nodeType===11&&(H=C.parentNode),H}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(H,C=this){H=q1(this,H,C),w2(H)?H===d||H==null||H===""?(this._$AH!==d&&this._$AR(),this._$AH=d):H!==this._$AH&&H!==N&&this._(H):H._$litType$!==void 0?this.$(H):H.nodeType!==void 0?this.T(H):H7(H)?this.k(H):this._(H)}O(H){return this._$AA.parentNode.insertBefore(H,this._$AB)}T(H){this._$AH!==H&&(this._$AR(),this._$AH=this.O(H))}_(H){this._$AH!==d&&w2(this._$AH)?this._$AA.nextSibling.data=H:this.T(Q1.createTextNode(H)),this._$AH=H}$(H){let{values:C,_$litType$:V}=H,L=typeof V=="number"?this._$AC(H):(V.el===void 0&&(V.el=T2.createElement(L7(V.h,V.h[0]),this.options)),V);if(this._$AH?._$AD===L)this._$AH.p(C);else{let r=new n5(L,this),t=r.u(this.options);r.p(C),this.T(t),this._$AH=r}}_$AC(H){let C=C7.get(H.strings);return C===void 0&&C7.set(H.strings,C=new T2(H)),C}k(H){m3(this._$AH)||(this._$AH=[],this._$AR());let C=this._$AH,V,L=0;for(let r of H)L===C.length?C.push(V=new e(this.O(k2()),this.O(k2()),this,this.options)):V=C[L],V._$AI(r),L++;L<C.length&&(this._$AR(V&&V._$AB.nextSibling,L),C.length=L)}_$AR(H=this._$AA.nextSibling,C){for(this._$AP?.(!1,!0,C);H!==this._$AB;){let V=q0(H).nextSibling;q0(H).remove(),H=V}}setConnected(H){this._$AM===void 0&&(this._$Cv=H,this._$AP?.(H))}},j1=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(H,C,V,L,r){this.type=1,this._$AH=d,this._$AN=void 0,this.element=H,this.name=C,this._$AM=L,this.options=r,V.length>2||V[0]!==""||V[1]!==""?(this._$AH=Array(V.length-1).fill(new String),this.strings=V):this._$AH=d}_$AI(H,C=this,V,L){let r=this.strings,t=!1;if(r===void 0)H=q1(this,H,C,0),t=!w2(H)||H!==this._$AH&&H!==N,t&&(this._$AH=H);else{let M=H,i,o;for(H=r[0],i=0;i<r.length-1;i++)o=q1(this,M[V+i],C,i),o===N&&(o=this._$AH[i]),t||=!w2(o)||o!==this._$AH[i],o===d?H=d:H!==d&&(H+=(o??"")+r[i+1]),this._$AH[i]=o}t&&!L&&this.j(H)}j(H){H===d?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,H??"")}},d5=class extends j1{constructor(){super(...arguments),this.type=3}j(H){this.element[this.name]=H===d?void 0:H}},m5=class extends j1{constructor(){super(...arguments),this.type=4}j(H){this.element.toggleAttribute(this.name,!!H&&H!==d)}},s5=class extends j1{constructor(H,C,V,L,r){super(H,C,V,L,r),this.type=5}_$AI(H,C=this){if((H=q1(this,H,C,0)??d)===N)return;let V=this._$AH,L=H===d&&V!==d||H.capture!==V.capture||H.once!==V.once||H.passive!==V.passive,r=H!==d&&(V===d||L);L&&this.element.removeEventListener(this.name,this,V),r&&this.element.addEventListener(this.name,this,H),this._$AH=H}handleEvent(H){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,H):this._$AH.handleEvent(H)}},p5=class{constructor(H,C,V){this.element=H,this.type=6,this._$AN=void 0,this._$AM=C,this.options=V}get _$AU(){return this._$AM._$AU}_$AI(H){q1(this,H)}},r7={M:n3,P:v1,A:d3,C:1,L:e7,R:n5,D:H7,V:q1,I:t2,H:j1,N:m5,U:s5,B:d5,F:p5},u6=A3.litHtmlPolyfillSupport;u6?.(T2,t2),(A3.litHtmlVersions??=[]).push("3.3.3");t7=(e,H,C)=>{let V=C?.renderBefore??H,L=V._$litPart$;if(L===void 0){let r=C?.renderBefore??null;V._$litPart$=L=new t2(H.insertBefore(k2(),r),r,void 0,C??{})}return L._$AI(e),L}});var p3,O1,c6,M7=l(()=>{O2();O2();M1();M1();p3=globalThis,O1=class extends l1{constructor(){super(...arguments),this.renderOptions={host:this},this._$Do=void 0}createRenderRoot(){let H=super.createRenderRoot();return this.renderOptions.renderBefore??=H.firstChild,H}update(H){let C=this.render();this.hasUpdated||(this.renderOptions.isConnected=this.isConnected),super.update(H),this._$Do=t7(C,this.renderRoot,this.renderOptions)}connectedCallback(){super.connectedCallback(),this._$Do?.setConnected(!0)}disconnectedCallback(){super.disconnectedCallback(),this._$Do?.setConnected(!1)}render(){return N}};O1._$litElement$=!0,O1.finalized=!0,p3.litElementHydrateSupport?.({LitElement:O1});c6=p3.litElementPolyfillSupport;c6?.({LitElement:O1});(p3.litElementVersions??=[]).push("4.2.2")});var i7=l(()=>{});var w=l(()=>{O2();M1();M7();i7()});var $,o7=l(()=>{$=e=>(H,C)=>{C!==void 0?C.addInitializer(()=>{customElements.define(e,H)}):customElements.define(e,H)}});function f(e){return(H,C)=>typeof C=="object"?h6(e,H,C):((V,L,r)=>{let t=L.hasOwnProperty(r);return L.constructor.createProperty(r,V),t?Object.getOwnPropertyDescriptor(L,r):void 0})(e,H,C)}var Z6,h6,l3=l(()=>{O2();Z6={attribute:!0,type:String,converter:y2,reflect:!1,hasChanged:a5},h6=(e=Z6,H,C)=>{let{kind:V,metadata:L}=C,r=globalThis.litPropertyMetadata.get(L);if(r===void 0&&globalThis.litPropertyMetadata.set(L,r=new Map),V==="setter"&&((e=Object.create(e)).wrapped=!0),r.set(C.name,e),V==="accessor"){let{name:t}=C;return{set(M){let i=H.get.call(this);H.set.call(this,M),this.requestUpdate(t,i,e,!0,M)},init(M){return M!==void 0&&this.C(t,void 0,e,M),M}}}if(V==="setter"){let{name:t}=C;return function(M){let i=this[t];H.call(this,M),this.requestUpdate(t,i,e,!0,M)}}throw Error("Unsupported decorator location: "+V)}});function h(e){return f({...e,state:!0,attribute:!1})}var a7=l(()=>{l3();});var A7=l(()=>{});var K1,M2=l(()=>{K1=(e,H,C)=>(C.configurable=!0,C.enumerable=!0,Reflect.decorate&&typeof H!="object"&&Object.defineProperty(e,H,C),C)});function x1(e,H){return(C,V,L)=>{let r=t=>t.renderRoot?.querySelector(e)??null;if(H){let{get:t,set:M}=typeof V=="object"?C:L??(()=>{let i=Symbol();return{get(){return this[i]},set(o){this[i]=o}}})();return K1(C,V,{get(){let i=t.call(this);return i===void 0&&(i=r(this),(i!==null||this.hasUpdated)&&M.call(this,i)),i}})}return K1(C,V,{get(){return r(this)}})}}var n7=l(()=>{M2();});var d7=l(()=>{M2();});var m7=l(()=>{M2();});var s7=l(()=>{M2();});var p7=l(()=>{M2();});var B=l(()=>{o7();l3();a7();A7();n7();d7();m7();s7();p7()});var G,C1,X,u1=l(()=>{G={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},C1=e=>(...H)=>({_$litDirective$:e,values:H}),X=class{constructor(H){}get _$AU(){return this._$AM._$AU}_$AT(H,C,V){this._$Ct=H,this._$AM=C,this._$Ci=V}_$AS(H,C){return this.update(H,C)}update(H,C){return this.render(...C)}}});var S6,l7,v5,v7,i2,b1,g6,o2,x7,x5,P2=l(()=>{M1();({I:S6}=r7),l7=e=>e,v5=e=>e.strings===void 0,v7=()=>document.createComment(""),i2=(e,H,C)=>{let V=e._$AA.parentNode,L=H===void 0?e._$AB:H._$AA;if(C===void 0){let r=V.insertBefore(v7(),L),t=V.insertBefore(v7(),L);C=new S6(r,t,e,e.options)}else{let r=C._$AB.nextSibling,t=C._$AM,M=t!==e;if(M){let i;C._$AQ?.(e),C._$AM=e,C._$AP!==void 0&&(i=e._$AU)!==t._$AU&&C._$AP(i)}if(r!==L||M){let i=C._$AA;for(;i!==r;){let o=l7(i).nextSibling;l7(V).insertBefore(i,L),i=o}}}return C},b1=(e,H,C=e)=>(e._$AI(H,C),e),g6={},o2=(e,H=g6)=>e._$AH=H,x7=e=>e._$AH,x5=e=>{e._$AR(),e._$AA.remove()}});var u7,W,c7=l(()=>{M1();u1();P2();u7=(e,H,C)=>{let V=new Map;for(let L=H;L<=C;L++)V.set(e[L],L);return V},W=C1(class extends X{constructor(e){if(super(e),e.type!==G.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,H,C){let V;C===void 0?C=H:H!==void 0&&(V=H);let L=[],r=[],t=0;for(let M of e)L[t]=V?V(M,t):t,r[t]=C(M,t),t++;return{values:r,keys:L}}render(e,H,C){return this.dt(e,H,C).values}update(e,[H,C,V]){let L=x7(e),{values:r,keys:t}=this.dt(H,C,V);if(!Array.isArray(L))return this.ut=t,r;let M=this.ut??=[],i=[],o,A,n=0,m=L.length-1,s=0,c=r.length-1;for(;n<=m&&s<=c;)if(L[n]===null)n++;else if(L[m]===null)m--;else if(M[n]===t[s])i[s]=b1(L[n],r[s]),n++,s++;else if(M[m]===t[c])i[c]=b1(L[m],r[c]),m--,c--;else if(M[n]===t[c])i[c]=b1(L[n],r[c]),i2(e,i[c+1],L[n]),n++,c--;else if(M[m]===t[s])i[s]=b1(L[m],r[s]),i2(e,L[n],L[m]),m--,s++;else if(o===void 0&&(o=u7(t,s,c),A=u7(M,n,m)),o.has(M[n]))if(o.has(M[m])){let x=A.get(t[s]),v=x!==void 0?L[x]:null;if(v===null){let u=i2(e,L[n]);b1(u,r[s]),i[s]=u}else i[s]=b1(v,r[s]),i2(e,L[n],v),L[x]=null;s++}else x5(L[m]),m--;else x5(L[n]),n++;for(;s<=c;){let x=i2(e,i[c+1]);b1(x,r[s]),i[s++]=x}for(;n<=m;){let x=L[n++];x!==null&&x5(x)}return this.ut=t,o2(e,i),N}})});var k1=l(()=>{c7()});function h7(e,H){let C=r=>{r.setCustomValidity(H());let t=()=>r.setCustomValidity("");for(let M of["input","blur"])r.addEventListener(M,t,{once:!0})},V=({target:r})=>Z7(r)&&C(r),L=r=>{let t=[...r.target.querySelectorAll("[required]")].find(Z7);t&&(r.preventDefault(),r.stopPropagation(),C(t),t.reportValidity())};e.addEventListener("invalid",V,{capture:!0}),e.addEventListener("submit",L,{capture:!0})}var Z7,S7=l(()=>{"use strict";Z7=e=>e.required&&["text","textarea"].includes(e.type)&&!e.value.trim()});var u5,g7=l(()=>{u5={en:{"agenda.title":"Agenda","agenda.description":"Your reminders, alarms, alerts, messages and timed commands, by day.","agenda.editor.days":"Days for which repeats are listed","agenda.add":"Add in plain words","agenda.answer":"Your answer","agenda.read":"Continue","agenda.unsaved":"Not saved yet","agenda.discard":"Discard","agenda.no_time":"No set time","agenda.left_out":"Not shown here: {number}","agenda.empty.title":"Nothing is planned","agenda.empty.try":"Write what you need above, or start from one of these.","agenda.empty.hint":"Reminders, alarms, alerts, messages and timed commands appear here.","agenda.kinds.reminder":"Reminder","agenda.kinds.alarm":"Wake-up alarm","agenda.kinds.watch":"Alert","agenda.kinds.message":"Message","agenda.kinds.command":"Timed command","agenda.states.held":"Waiting to go out","agenda.states.put_off":"Put off","agenda.states.told":"Not ticked off","agenda.states.ringing":"Ringing","agenda.for":"for {names}","agenda.set_by":"set by {name}","agenda.shared":"everyone sees it","agenda.finish":"Tick off: {name}","agenda.stop":"Stop: {name}","agenda.change":"Change: {name}","agenda.move":"Move","agenda.skip":"Skip this one","agenda.cancel":"Cancel it","agenda.cancel_all":"Cancel all","agenda.ask_cancel_all":"This ends it for good, with every time that is still to come.","agenda.keep":"Keep it","agenda.back":"Back","agenda.day":"Day","agenda.time":"Time","agenda.reach.label":"What moves","agenda.reach.move":"This once","agenda.reach.move_all":"Every time","chat.suggestions":"Things to say","chat.choices":"Answers","common.span.overnight":"{length}, into the next day","common.span.unlikely":"{length}, into the next day. Are From and Until the right way round?","memory.subject":"This name only gathers the memories below. Open one to correct or forget it.","soul.drop":"Undo: {habit}","soul.drop_question":"Undo this habit? Tomte stops following it.","dream.title":"Dream","dream.description":"The pictures of Tomte's dreams, and its journal.","dream.editor.nights":"Nights to show","dream.editor.journal":"Show the journal and reactions","dream.dreaming":"Dreaming, {share}","dream.empty":"No dreams yet","dream.empty_hint":"Tell Tomte something about the household today. It dreams in the quiet hours, and there will be a picture in the morning.","dream.no_picture":"This dream has no picture. Pictures come only from what the whole household knows.","dream.generated":"made by an image generator","dream.painting":"The paint is still drying…","dream.gallery":"Gallery","dream.meanings":"What it stands for","dream.journal":"Journal","dream.correct":"Correct this entry","dream.correction":"Correction","dream.what_is_true":"What is true?","dream.correction_hint":"The whole household will see this.","dream.strikes":"How does it strike you?","dream.feelings.lovely":"Lovely","dream.feelings.funny":"Funny","dream.feelings.puzzling":"Puzzling","dream.feelings.gloomy":"Gloomy","dream.words":"A few words, if you like","dream.share":"Share with the household","dream.share_hint":"Only then can it shape the next pictures.","dream.send":"Tell Tomte","dream.opinion":"Tomte's own opinion","dream.opinion_looked":"Tomte's own opinion, after looking at it","dream.score":"Known by heart","dream.score_hint":"The regeneration score: how many of its earlier answers Tomte can still give.","dream.score_unknown":"It is measured once Tomte has answered a question from memory.","dream.undo":"Undo the last night","dream.keep":"Keep it","dream.undone":"The last night was undone","dream.undo_question":"Undo the night of {date}? Its picture, its journal and all that it changed are taken back, for everyone.","dream.symbols.fox":"Fox","dream.symbols.cat":"Cat","dream.symbols.dog":"Dog","dream.symbols.hare":"Hare","dream.symbols.owl":"Owl","dream.symbols.deer":"Deer","dream.symbols.horse":"Horse","dream.symbols.swan":"Swan","dream.symbols.whale":"Whale","dream.symbols.boat":"Boat","dream.symbols.balloon":"Balloon","dream.symbols.key":"Key","dream.symbols.book":"Book","dream.symbols.letter":"Letter","dream.symbols.teapot":"Teapot","dream.symbols.cake":"Cake","dream.symbols.apple":"Apple","dream.symbols.flower":"Flower","dream.symbols.mushroom":"Mushroom","dream.symbols.tower":"Tower","dream.symbols.telescope":"Telescope","dream.symbols.fiddle":"Fiddle","dream.symbols.yarn":"Yarn","dream.symbols.gift":"Gift","dream.symbols.candle":"Candle","dream.symbols.clock":"Clock","dream.symbols.umbrella":"Umbrella","dream.symbols.bicycle":"Bicycle","dream.symbols.door":"Door","dream.symbols.window":"Window","dream.symbols.lamp":"Lamp","dream.symbols.fridge":"Fridge","dream.symbols.sock":"Sock","dream.symbols.plate":"Plate","dream.symbols.bell":"Bell","common.blank":"Write a few words first.","common.gone":"That is no longer there.","common.unfit":"Tomte cannot use that. Check what you entered.","common.did_not_work":"That did not work. Try again in a moment.","common.no_answer":"Tomte is not answering. Try again in a moment.","common.late":"Tomte did not answer in time. It may still get to it.","common.title":"Title","common.loading":"Loading","common.failed":"This could not be loaded","common.try_again":"Try again","common.open_settings":"Open settings","common.unauthorized":"Your account is not allowed to do this.","common.no_connection":"Home Assistant cannot be reached. Try again in a moment.","common.close":"Close","common.cancel":"Cancel","common.save":"Save","common.undo":"Undo","common.private":"Only you","common.offline.title":"Tomte is not answering","common.offline.admin":"Check that the Tomte add-on or container is running. This card comes back by itself, and alarms still get through.","common.offline.user":"This card comes back by itself, and alarms still get through. If it takes long, tell whoever looks after Home Assistant.","common.missing.title":"Tomte is not set up","common.missing.admin":"Add or enable the Tomte integration, and this card fills by itself.","common.missing.user":"Ask whoever looks after Home Assistant to set Tomte up.","common.more":"{count} more","common.fewer":"Fewer","common.from":"From","common.until":"Until","memory.title":"Memory","memory.description":"All that Tomte remembers and you may see, as a sky of stars. Search it, ask why, and correct or forget.","memory.editor.limit":"Most memories in view","memory.editor.height":"Height of the sky","memory.editor.labels":"Show names","memory.count":{one:"{count} memory",other:"{count} memories"},"memory.count_of_more":{one:"{count} in view; search finds more",other:"{count} in view; search finds more"},"memory.search":"Search memories","memory.found":{one:"{count} memory found",other:"{count} memories found"},"memory.none":"Nothing that you may see has these words. Try others.","memory.close":"Nothing that you may see has these words. Closest in meaning:","memory.sky":"Map of memories. The arrow keys move between them, Enter opens one, and plus and minus zoom.","memory.fit":"Fit to view","memory.zoom_in":"Zoom in","memory.zoom_out":"Zoom out","memory.key":"Size is importance, glow is freshness, color is theme","memory.empty.title":"Nothing remembered yet","memory.empty.hint":"Tell Tomte something like “Remember that the spare key is in the blue flowerpot”, and it appears here.","memory.away.title":"The memory graph is away","memory.away.hint":"The graph store is not answering, so only saved and taught texts show. Nothing is lost, and search still works.","memory.marks.scar":"Contradiction","memory.marks.archived":"No longer true","memory.marks.faded":"Faded","memory.marks.private":"Only you","memory.marks.pinned":"Pinned","memory.marks.taught":"Taught text","memory.kind.person":"Someone","memory.kind.place":"Place","memory.kind.thing":"Thing","memory.kind.topic":"Topic","memory.kind.event":"Event","memory.kind.goal":"Goal","memory.kind.preference":"Preference","memory.kind.belief":"Belief","memory.kind.trait":"Trait","memory.kind.scar":"Contradiction","memory.kind.saved":"Saved on request","memory.kind.taught":"Taught text","memory.kind.said":"From a conversation","memory.kind.seen":"Seen by a camera","memory.household":"Whole household","memory.guess":"A guess","memory.until":"True until {date}","memory.why":"Why","memory.source":"Source","memory.someone":"Someone at home","memory.more_sources":{one:"And {count} more passage",other:"And {count} more passages"},"memory.links":"Connected","memory.to.because":"A reason for this","memory.to.in_order_to":"What this is for","memory.to.part_of":"This is part of it","memory.to.makes_up_for":"This makes up for it","memory.to.hinders":"This stands in its way","memory.to.related_to":"Related","memory.to.replaces":"What was believed before","memory.to.ties":"One side of this","memory.from.because":"Because of this","memory.from.in_order_to":"A step toward this","memory.from.part_of":"Part of this","memory.from.makes_up_for":"Makes up for this","memory.from.hinders":"Stands in the way","memory.from.related_to":"Related","memory.from.replaces":"What replaced this","memory.from.ties":"A contradiction about this","memory.do.correct":"Correct","memory.do.pin":"Pin","memory.do.unpin":"Unpin","memory.do.share":"Share","memory.do.forget":"Forget","memory.ask.share":"Share this with the whole household? They get a copy of the words above, and nothing else of your conversation.","memory.ask.share_text":"Share this with the whole household? They get a copy of the whole text.","memory.ask.forget":"Forget this for good? Its source is erased too, with all that rests on it: other facts, reminders, journal entries and pictures. What it replaced holds again. This cannot be undone.","memory.form.text":"What is true","memory.form.name":"Short name","memory.form.private":"The old version stays, marked as no longer true. Only you see both.","memory.form.household":"The old version stays, marked as no longer true. The whole household sees your words.","noticed.title":"Noticed","noticed.description":"What Tomte has noticed about the home lately, and its weekly note, each with a small plot.","noticed.editor.observations":"Observations to show","noticed.empty":"Nothing noticed lately","noticed.empty_hint":"Each evening Tomte compares the last days with the home's own past. The first findings come after about three days.","noticed.grounds":"How Tomte knows","noticed.week":"The week from {date}","noticed.kinds.window":"An open window","noticed.kinds.fridge":"The fridge","noticed.kinds.standby":"Standby power","noticed.kinds.silent_sensor":"A silent sensor","noticed.kinds.late_start":"A late start","noticed.kinds.routine":"A routine has moved","noticed.kinds.first_week":"First findings","noticed.kinds.offer":"Tomte offered","noticed.kinds.plug":"Tomte asked","noticed.kinds.new_habit":"Tomte asked","noticed.kinds.record":"A record","noticed.kinds.finding":"A way of the house","noticed.measures.minutes":"Time with movement, each day","noticed.measures.hourly":"Time with activity at each hour, over all the days","noticed.measures.clock":"Time of day, each day","noticed.measures.opened":"Times opened, each day","noticed.measures.used":"Times used, each day","noticed.measures.heard":"Times heard from, each day","noticed.measures.together":"Times used together, each day","noticed.measures.first":"Days on which it came first","noticed.measures.on":"Time switched on, each day","noticed.measures.running":"Time running, each day","noticed.measures.open":"Time open","noticed.measures.percent":"Share of each day that it ran","noticed.measures.watts":"Power at rest, each day","noticed.usual":"Usual: {value}","noticed.recent":"Lately: {value}","noticed.weekdays":"Weekdays: {value}","noticed.weekends":"Weekends: {value}","noticed.not_counted":"not counted","noticed.watts":"{value} W","settings.noticed.window":"A window open to the heating, rain or frost","settings.noticed.fridge":"A fridge that runs longer","settings.noticed.standby":"A rising standby load","settings.noticed.silent_sensor":"An everyday sensor gone silent","settings.noticed.routine":"A routine that has moved","settings.noticed.first_week":"The first week's findings","settings.noticed.weekly":"The weekly note","settings.noticed.offer":"Offers to take a daily chore over","settings.noticed.plug":"Questions about unnamed plugs","settings.noticed.new_habit":"Questions about new habits","settings.noticed.record":"Records","settings.noticed.finding":"The ways of the house","settings.routines.name":"Let the others hear of the house's routines","settings.routines.hint":"When the house gets up, goes out and settles can give away your day. Tomte tells someone of it only if all who live with them agree.","panel.menu":"Menu","chat.title":"Chat","chat.hello":"Hello, {name}","chat.private":"What you write here stays between you and Tomte, unless you ask it to share.","chat.openers.remember":"Remember that","chat.openers.remind":"Remind me","chat.openers.recall":"What do you know about","chat.write":"Write to Tomte","chat.send":"Send","chat.thinking":"Thinking…","chat.stop":"Stop","preview.title":"Preview","preview.about":"Tomte goes over your home's recent history with today's settings, and shows what it would have said. Nothing is sent.","preview.span":"How far back","preview.days":{one:"{count} day",other:"{count} days"},"preview.run":"Show me","preview.summary":{one:"In {period}, Tomte would have sent {count} message.",other:"In {period}, Tomte would have sent {count} messages."},"preview.kinds.sent":"Would be sent","preview.kinds.silent":"Would be sent without a sound","preview.kinds.urgent":"Would go to everyone at once","preview.kinds.held":"Would be held back","preview.calm.title":"Not a word","preview.calm.hint":"Nothing in that time needed anyone. Try going further back.","preview.no_history.title":"Too little history yet","preview.no_history.hint":"Come back when Tomte has lived with you for a few days.","settings.title":"Settings","settings.heading":"Settings for {name}","settings.talkativeness":"How much Tomte says to you","settings.levels.quiet.name":"Quiet","settings.levels.quiet.hint":"Waits longer. At most three concerns a day, and one thought of its own.","settings.levels.normal.name":"Normal","settings.levels.normal.hint":"At most six concerns a day, and three thoughts of its own.","settings.levels.chatty.name":"Chatty","settings.levels.chatty.hint":"Speaks up sooner and checks in more often, within the normal daily limits.","settings.check_ins.name":"Check in on me","settings.check_ins.hint":"After a long silence, Tomte may ask how you are.","settings.window.name":"Always quiet at set hours","settings.window.hint":"Every day, whatever Tomte has learned. Alarms still get through.","settings.watched.name":"Tell me when a routine is missed","settings.watched.hint":"Your own and the household's, never another person's.","settings.muted":"Never mentioned to you","settings.unmute":"Mention again","settings.subjects.open":"Left open","settings.subjects.unlocked":"Left unlocked","settings.subjects.battery":"Low battery","settings.subjects.routine":"A missed routine","settings.subjects.new_device":"New devices","settings.subjects.desire":"One of Tomte's questions","settings.subjects.check_in":"Check-ins","settings.subjects.message":"A message from an automation","settings.subjects.reminder":"A reminder","settings.privacy":"Privacy","settings.link_only.name":"Keep the text out of notifications","settings.link_only.hint":"Notifications cross your phone maker's servers. You get a link instead, unless it is urgent.","settings.provider.name":"Let {name} answer me","settings.provider.hint":"Your words, and the memories that they call up, leave the house for that service.","settings.training.name":"Let Tomte learn its voice from my chats","settings.training.hint":"They may be used to train the household's model, which could then repeat them to others.","settings.export.name":"Export my memories","settings.export.hint":"One file with everything that is yours.","settings.export.button":"Download","settings.erase.name":"Erase my memories","settings.erase.hint":"Tomte forgets all that is yours. Your settings stay.","settings.erase.button":"Erase","settings.erase.question":"Tomte will forget your conversations and all that it learned from them. This cannot be undone.","settings.erase.yes":"Erase for good","settings.erase.done":"Done. Tomte has forgotten all that was yours.","pulse.title":"Pulse","pulse.description":"How Tomte feels, what is on its mind, and what it said or is holding back.","pulse.editor.pressures":"Show the pressures","pulse.editor.messages":"Show thoughts and messages","pulse.moods.content":"Feeling content","pulse.moods.cheerful":"Feeling cheerful","pulse.moods.tired":"Feeling tired","pulse.moods.hurt":"Feeling hurt","pulse.alarm":"Alarm","pulse.energy":"Energy {level}","pulse.doing.watching":"Keeping an eye on the house","pulse.doing.quiet":"Keeping quiet while you rest","pulse.doing.dreaming":"Dreaming, but easy to wake","pulse.doing.hushed":"Hushed until {time}","pulse.doing.reserved":"Set not to speak first","pulse.doing.tired":"Resting to get its strength back","pulse.doing.flood":"Waiting for the house to calm down","pulse.doing.model":"Using plain words: its language model is not answering","pulse.pressures.concern":"Concern","pulse.pressures.desire":"Desire","pulse.pressures.thought":"Thought","pulse.pressures.contact":"Contact","pulse.pressures.social_debt":"Promises","pulse.toward":"{name}: {level}. Tomte acts on it at {threshold}","pulse.about.all":"When one reaches its line, Tomte thinks about speaking up.","pulse.about.concern":"Rises while something needs a person, like a door left open.","pulse.about.desire":"Rises while Tomte wants to ask or tell you something.","pulse.about.thought":"Rises with the thoughts that Tomte has not finished.","pulse.about.contact":"Rises while nobody talks to Tomte. Any word eases it.","pulse.about.social_debt":"Rises with the messages and reminders that Tomte still owes.","pulse.mind.title":"On its mind","pulse.mind.empty":"Nothing just now.","pulse.waiting.title":"Holding back","pulse.said.title":"Last said","pulse.said.empty":"Nothing yet. Tomte speaks up when something needs you.","pulse.kinds.concern":"Keeping an eye on it","pulse.kinds.desire":"Wants to bring it up","pulse.kinds.new_device":"Curious about this new device","pulse.kinds.thought":"Thinking it over","pulse.kinds.commitment":"Will remind on coming home","pulse.due.again":"Says so again at {time} if nothing changes","pulse.due.concern":"Speaks up at {time} if nothing changes","pulse.due.commitment":"Promised for {time}","pulse.tick_off":"Mark as done: {text}","pulse.for":"To {names}","reasons.spoke.urgent":"It was urgent","reasons.spoke.concern":"It needed someone","reasons.spoke.handed":"Passed on as asked","reasons.spoke.reminder":"As promised","reasons.spoke.desire":"It wanted to","reasons.spoke.contact":"It had been a while","reasons.held.scheduled":"Set for {time}","reasons.held.offline":"Cannot see the home just now","reasons.held.unreachable":"No phone to send it to","reasons.held.proactive_off":"Set not to speak first","reasons.held.hushed":"Asked to hush","reasons.held.muted":"Asked never to mention it","reasons.held.filtered":"Held by one of the home's rules","reasons.held.unavailable":"Its sensor is unavailable","reasons.held.quiet_hours":"Waits for quiet hours to end","reasons.held.below_threshold":"Asked to wait longer with this","reasons.held.budget":"Enough said for one day","reasons.held.spacing":"Spoke less than an hour before","reasons.held.unanswered":"Its last question is still unanswered","reasons.held.flood":"Too much going on at home","reasons.held.tired":"Low on energy","reasons.held.resolved":"It sorted itself out","reasons.held.expired":"No longer timely","rhythm.title":"Rhythm","rhythm.description":"The week at a glance, with quiet hours and routines that you can correct.","rhythm.editor.routines":"Show the routines","rhythm.correct":"Change quiet hours","rhythm.sources.learned":{one:"Your usual week, learned from the last day.",other:"Your usual week, learned from the last {count} days."},"rhythm.sources.learned_lately":"Your usual week, as Tomte has learned it.","rhythm.sources.learning":"Tomte needs at least four nights to learn when you sleep. Until then it keeps fixed quiet hours.","rhythm.sources.fixed":"Quiet hours are fixed. Set the quiet mode to Learned, and they follow your nights.","rhythm.sources.off":"Quiet hours are switched off, so only those that you set yourself apply.","rhythm.legend.busy":"Up and about","rhythm.legend.dot":"Routine","rhythm.legend.marked":"Set by you","rhythm.legend.quiet":"Quiet hours","rhythm.legend.unused":"Learned, not in use","rhythm.legend.now":"Now","rhythm.hours.title":"Your quiet hours, every week","rhythm.hours.days":"Days","rhythm.hours.quiet":"Keep quiet","rhythm.hours.open":"I am up","rhythm.hours.restore":"Reset","rhythm.routines":"Routines","rhythm.no_routines":"None yet. A routine appears once it has come at about the same time on four days.","rhythm.kinds.waking":"Waking","rhythm.kinds.leaving":"Leaving home","rhythm.kinds.returning":"Coming home","rhythm.kinds.bedtime":"Bedtime","rhythm.kinds.device":"Using a device","rhythm.every_day":"Every day","rhythm.moved":"Corrected","rhythm.dismissed":"Not a routine","rhythm.learned":{one:"Tomte saw it around {time}, give or take a minute.",other:"Tomte saw it around {time}, give or take {count} minutes."},"rhythm.time":"The right time","rhythm.dismiss":"Not a routine","rhythm.restore":"Reset","rhythm.not_yours":"This one is not yours to correct.","skills.title":"Skills","skills.add":"Add a skill","skills.empty":"No skills yet","skills.empty_hint":"A skill is a folder with a SKILL.md file that teaches Tomte something new. It does nothing until you approve it.","skills.too_large":"That folder is too large. A skill may have {files} files and {size} MB.","skills.approved":"Approved","skills.not_approved":"Not approved","skills.review":"Review","skills.details":"Details","skills.unreadable":"Tomte cannot read this skill: {problem}","skills.needs_shell":"This skill needs a shell, which Tomte does not have. The commands in these files will not run: {files}","skills.tools":"Tools","skills.no_tools":"None. It only gives Tomte instructions.","skills.read_only":"only reads","skills.hosts":"May contact","skills.no_hosts":"Nobody. It has no network.","skills.hosts_hint":"What people say to this skill, and what it keeps about them, can be sent there.","skills.secrets":"Secrets","skills.no_secrets":"None.","skills.secret_for":"Sent only to {hosts}. Neither the skill nor the model sees it.","skills.secret_set":"Saved","skills.secret_unset":"Not set","skills.secret_clear":"Clear","skills.signals":"May speak up about","skills.no_signals":"Nothing.","skills.files":"Files","skills.read_file":{one:"Read its {count} file",other:"Read one of its {count} files"},"skills.bound":"Approval holds for exactly these files, and any change withdraws it. Their hash:","skills.approve":"Approve","skills.revoke":"Withdraw approval","skills.remove":"Remove","skills.remove_question":"Remove {name}, with its secrets and all that it has stored for everyone? This cannot be undone.","soul.title":"Soul","soul.description":"Tomte's values over time, its habits and its parliament.","soul.editor.sittings":"Sittings to show","soul.frozen":"Values are frozen","soul.values":"Values","soul.scale":"From {date} until now. Each value began at 50, and stays between 10 and 90.","soul.names.honesty":"Honesty","soul.names.growth":"Growth","soul.names.connection":"Connection","soul.names.care":"Care","soul.up.honesty":"More weight to honesty","soul.up.growth":"More weight to growth","soul.up.connection":"More weight to connection","soul.up.care":"More weight to care","soul.down.honesty":"Less weight to honesty","soul.down.growth":"Less weight to growth","soul.down.connection":"Less weight to connection","soul.down.care":"Less weight to care","soul.puts_first.honesty":"Asking rather than guessing","soul.puts_first.growth":"Questions about goals and interests","soul.puts_first.connection":"A greeting or a check-in","soul.puts_first.care":"Asking how something went","soul.rules":"Rules that it cannot change","soul.habits":"Habits","soul.no_habits":"None yet. Tell Tomte “too long” or “no more jokes”, and it takes note.","soul.fades":"A note that fades {when}","soul.stays":"A rule that stays","soul.parliament":"Parliament","soul.no_sittings":"It has not sat yet. When a talk troubles Tomte, six inner voices weigh whether a value should change.","soul.earlier":"Earlier sittings","soul.outcomes.passed":"Passed","soul.outcomes.rejected":"Rejected","soul.outcomes.vetoed":"Vetoed","soul.outcomes.undone":"Undone","soul.withheld":"The words are not shown: they were private, or have been forgotten.","soul.unheard":"It went against Tomte's rules, so no voice was heard.","soul.voices.cautious":"The cautious","soul.voices.exact":"The exact","soul.voices.curious":"The curious","soul.voices.warm":"The warm","soul.voices.pleaser":"The pleaser","soul.voices.coward":"The coward","soul.ballots.yes":"in favour","soul.ballots.no":"against","soul.ballots.veto":"veto","soul.ballots.abstain":"abstained","soul.no_vote":"has no vote","soul.keep":"Keep it","soul.undo":"Undo this change","soul.undo_question":"Move this value back? The sitting stays on record.","settings.may_wake.name":"Wake me for these","settings.may_wake.hint":"In your quiet hours, each sounds once, as loud as an alarm and even on a muted phone. A lock, oven or iron is checked as the home falls asleep.","settings.may_wake.kinds.outside_door":"An outside door that stays open","settings.may_wake.kinds.lock":"A lock left unlocked","settings.may_wake.kinds.hot":"An oven or iron left on","settings.may_wake.kinds.fridge":"A fridge that stays open","settings.may_wake.kinds.neuron":"One of the home's own neurons","reasons.spoke.may_wake":"Chosen as worth waking for"},ru:{"agenda.title":"Планы","agenda.description":"Ваши напоминания, будильники, оповещения, сообщения и отложенные команды по дням.","agenda.editor.days":"На сколько дней показывать повторы","agenda.add":"Добавьте своими словами","agenda.answer":"Ваш ответ","agenda.read":"Далее","agenda.unsaved":"Ещё не сохранено","agenda.discard":"Не сохранять","agenda.no_time":"Без точного времени","agenda.left_out":"Здесь не показано: {number}","agenda.empty.title":"Ничего не запланировано","agenda.empty.try":"Напишите выше, что вам нужно, или начните с примера.","agenda.empty.hint":"Здесь появятся напоминания, будильники, оповещения, сообщения и отложенные команды.","agenda.kinds.reminder":"Напоминание","agenda.kinds.alarm":"Будильник","agenda.kinds.watch":"Оповещение","agenda.kinds.message":"Сообщение","agenda.kinds.command":"Отложенная команда","agenda.states.held":"Ждёт отправки","agenda.states.put_off":"Отложено","agenda.states.told":"Не выполнено","agenda.states.ringing":"Звонит","agenda.for":"кому: {names}","agenda.set_by":"автор: {name}","agenda.shared":"видно всем","agenda.finish":"Выполнено: {name}","agenda.stop":"Выключить: {name}","agenda.change":"Изменить: {name}","agenda.move":"Перенести","agenda.skip":"Пропустить","agenda.cancel":"Отменить","agenda.cancel_all":"Отменить все","agenda.ask_cancel_all":"Это отменит и все будущие повторы.","agenda.keep":"Оставить","agenda.back":"Назад","agenda.day":"День","agenda.time":"Время","agenda.reach.label":"Что перенести","agenda.reach.move":"Этот раз","agenda.reach.move_all":"Каждый раз","chat.suggestions":"Что можно сказать","chat.choices":"Ответы","common.span.overnight":"{length}, до следующего дня","common.span.unlikely":"{length}, до следующего дня. Не перепутаны ли начало и конец?","memory.subject":"Это название лишь объединяет воспоминания ниже. Откройте любое, чтобы исправить или забыть его.","soul.drop":"Отменить: {habit}","soul.drop_question":"Отменить эту привычку? Tomte перестанет ей следовать.","dream.title":"Сон","dream.description":"Картины снов Tomte и его дневник.","dream.editor.nights":"Сколько ночей показывать","dream.editor.journal":"Показывать дневник и отклики","dream.dreaming":"Видит сон, {share}","dream.empty":"Снов пока нет","dream.empty_hint":"Расскажите сегодня Tomte что-нибудь о домашних делах. В тихие часы он увидит сон, а утром здесь появится картина.","dream.no_picture":"У этого сна нет картины. Картины рождаются только из того, что знают все домашние.","dream.generated":"создано генератором изображений","dream.painting":"Краска ещё сохнет…","dream.gallery":"Галерея","dream.meanings":"Что это значит","dream.journal":"Дневник","dream.correct":"Поправить запись","dream.correction":"Поправка","dream.what_is_true":"Как было на самом деле?","dream.correction_hint":"Это увидят все домашние.","dream.strikes":"Как вам эта картина?","dream.feelings.lovely":"Красиво","dream.feelings.funny":"Забавно","dream.feelings.puzzling":"Непонятно","dream.feelings.gloomy":"Мрачно","dream.words":"Пара слов, если хотите","dream.share":"Показать всем домашним","dream.share_hint":"Только так отклик повлияет на следующие картины.","dream.send":"Сказать Tomte","dream.opinion":"Собственное мнение Tomte","dream.opinion_looked":"Собственное мнение Tomte после взгляда на картину","dream.score":"Знает наизусть","dream.score_hint":"Оценка регенерации: какую долю своих прежних ответов Tomte может повторить.","dream.score_unknown":"Оценка появится, когда Tomte ответит на вопрос по памяти.","dream.undo":"Отменить последнюю ночь","dream.keep":"Оставить","dream.undone":"Последняя ночь отменена","dream.undo_question":"Отменить эту ночь ({date})? Её картина, дневник и все изменения исчезнут для всех.","dream.symbols.fox":"Лиса","dream.symbols.cat":"Кот","dream.symbols.dog":"Пёс","dream.symbols.hare":"Заяц","dream.symbols.owl":"Сова","dream.symbols.deer":"Олень","dream.symbols.horse":"Лошадка","dream.symbols.swan":"Лебедь","dream.symbols.whale":"Кит","dream.symbols.boat":"Лодка","dream.symbols.balloon":"Воздушный шар","dream.symbols.key":"Ключ","dream.symbols.book":"Книга","dream.symbols.letter":"Письмо","dream.symbols.teapot":"Чайник","dream.symbols.cake":"Торт","dream.symbols.apple":"Яблоко","dream.symbols.flower":"Цветок","dream.symbols.mushroom":"Гриб","dream.symbols.tower":"Башня","dream.symbols.telescope":"Телескоп","dream.symbols.fiddle":"Скрипка","dream.symbols.yarn":"Клубок","dream.symbols.gift":"Подарок","dream.symbols.candle":"Свеча","dream.symbols.clock":"Часы","dream.symbols.umbrella":"Зонт","dream.symbols.bicycle":"Велосипед","dream.symbols.door":"Дверь","dream.symbols.window":"Окно","dream.symbols.lamp":"Лампа","dream.symbols.fridge":"Холодильник","dream.symbols.sock":"Носок","dream.symbols.plate":"Тарелка","dream.symbols.bell":"Колокольчик","common.blank":"Сначала напишите несколько слов.","common.gone":"Этого больше нет.","common.unfit":"Это не подходит. Проверьте, что вы ввели.","common.did_not_work":"Не получилось. Попробуйте чуть позже.","common.no_answer":"Tomte не отвечает. Попробуйте чуть позже.","common.late":"Tomte не ответил вовремя. Возможно, он ещё это сделает.","common.title":"Заголовок","common.loading":"Загрузка","common.failed":"Не удалось загрузить","common.try_again":"Повторить","common.open_settings":"Открыть настройки","common.unauthorized":"У вашей учётной записи нет на это прав.","common.no_connection":"Нет связи с Home Assistant. Попробуйте чуть позже.","common.close":"Закрыть","common.cancel":"Отмена","common.save":"Сохранить","common.undo":"Отменить","common.private":"Только вам","common.offline.title":"Tomte не отвечает","common.offline.admin":"Проверьте, запущено ли дополнение или контейнер Tomte. Карточка обновится сама, а тревоги доходят и так.","common.offline.user":"Карточка обновится сама, а тревоги доходят и так. Если это затянется, скажите тому, кто следит за Home Assistant.","common.missing.title":"Tomte не настроен","common.missing.admin":"Добавьте или включите интеграцию Tomte, и карточка заполнится сама.","common.missing.user":"Попросите того, кто следит за Home Assistant, настроить Tomte.","common.more":"Ещё {count}","common.fewer":"Свернуть","common.from":"С","common.until":"До","memory.title":"Память","memory.description":"Всё, что Tomte помнит и что вам доступно, в виде звёздного неба. Ищите, узнавайте причины, исправляйте и удаляйте.","memory.editor.limit":"Сколько воспоминаний показывать","memory.editor.height":"Высота неба","memory.editor.labels":"Показывать названия","memory.count":{one:"{count} воспоминание",few:"{count} воспоминания",other:"{count} воспоминаний"},"memory.count_of_more":{one:"Показано {count}, остальное в поиске",few:"Показано {count}, остальное в поиске",other:"Показано {count}, остальное в поиске"},"memory.search":"Поиск по памяти","memory.found":{one:"Найдено {count} воспоминание",few:"Найдено {count} воспоминания",other:"Найдено {count} воспоминаний"},"memory.none":"Среди доступного вам таких слов нет. Попробуйте другие.","memory.close":"Среди доступного вам таких слов нет. Ближе всего по смыслу:","memory.sky":"Карта воспоминаний. Стрелки переходят между ними, клавиша ввода открывает, плюс и минус меняют масштаб.","memory.fit":"Показать целиком","memory.zoom_in":"Приблизить","memory.zoom_out":"Отдалить","memory.key":"Размер — важность, свечение — свежесть, цвет — тема","memory.empty.title":"Воспоминаний пока нет","memory.empty.hint":"Скажите Tomte, например: «Запомни, что запасной ключ лежит в синем горшке», и это появится здесь.","memory.away.title":"Граф памяти недоступен","memory.away.hint":"Хранилище графа не отвечает, поэтому видны только сохранённые и изученные тексты. Ничего не потеряно, поиск работает.","memory.marks.scar":"Противоречие","memory.marks.archived":"Устарело","memory.marks.faded":"Подзабыто","memory.marks.private":"Только для вас","memory.marks.pinned":"Закреплено","memory.marks.taught":"Изученный текст","memory.kind.person":"Личность","memory.kind.place":"Место","memory.kind.thing":"Вещь","memory.kind.topic":"Тема","memory.kind.event":"Событие","memory.kind.goal":"Цель","memory.kind.preference":"Предпочтение","memory.kind.belief":"Убеждение","memory.kind.trait":"Черта","memory.kind.scar":"Противоречие","memory.kind.saved":"Сохранено по просьбе","memory.kind.taught":"Изученный текст","memory.kind.said":"Из разговора","memory.kind.seen":"Замечено камерой","memory.household":"Для всех домашних","memory.guess":"Догадка","memory.until":"Устарело: {date}","memory.why":"Почему","memory.source":"Источник","memory.someone":"Кто-то из домашних","memory.more_sources":{one:"И ещё {count} отрывок",few:"И ещё {count} отрывка",other:"И ещё {count} отрывков"},"memory.links":"Связи","memory.to.because":"Причина","memory.to.in_order_to":"Ради чего это","memory.to.part_of":"Частью чего это является","memory.to.makes_up_for":"Что это восполняет","memory.to.hinders":"Чему это мешает","memory.to.related_to":"Связано","memory.to.replaces":"Как считалось раньше","memory.to.ties":"Одна из сторон","memory.from.because":"Следствие","memory.from.in_order_to":"Шаг к этому","memory.from.part_of":"Часть этого","memory.from.makes_up_for":"Восполняет это","memory.from.hinders":"Мешает этому","memory.from.related_to":"Связано","memory.from.replaces":"Что пришло на смену","memory.from.ties":"Противоречие об этом","memory.do.correct":"Исправить","memory.do.pin":"Закрепить","memory.do.unpin":"Открепить","memory.do.share":"Поделиться","memory.do.forget":"Забыть","memory.ask.share":"Поделиться со всеми домашними? Они получат копию слов выше и больше ничего из вашего разговора.","memory.ask.share_text":"Поделиться со всеми домашними? Они получат копию всего текста.","memory.ask.forget":"Забыть навсегда? Будет стёрт и источник, и всё, что на нём основано: другие факты, напоминания, записи в дневнике и рисунки. То, что это заменило, снова вступит в силу. Отменить это нельзя.","memory.form.text":"Как на самом деле","memory.form.name":"Короткое название","memory.form.private":"Прежняя версия останется с пометкой «Устарело». Обе видны только вам.","memory.form.household":"Прежняя версия останется с пометкой «Устарело». Ваши слова увидят все домашние.","noticed.title":"Наблюдения","noticed.description":"Что Tomte недавно заметил в доме и его заметка о неделе, с небольшими графиками.","noticed.editor.observations":"Сколько наблюдений показывать","noticed.empty":"Пока ничего не замечено","noticed.empty_hint":"Каждый вечер Tomte сравнивает последние дни с прошлым этого дома. Первые наблюдения появятся примерно через три дня.","noticed.grounds":"Откуда Tomte это знает","noticed.week":"Неделя с {date}","noticed.kinds.window":"Открытое окно","noticed.kinds.fridge":"Холодильник","noticed.kinds.standby":"Расход в простое","noticed.kinds.silent_sensor":"Датчик молчит","noticed.kinds.late_start":"Позднее утро","noticed.kinds.routine":"Распорядок сдвинулся","noticed.kinds.first_week":"Первые наблюдения","noticed.kinds.offer":"Tomte предложил","noticed.kinds.plug":"Tomte спросил","noticed.kinds.new_habit":"Tomte спросил","noticed.kinds.record":"Рекорд","noticed.kinds.finding":"Уклад дома","noticed.measures.minutes":"Время с движением, по дням","noticed.measures.hourly":"Время активности по часам, за все дни","noticed.measures.clock":"Время суток, по дням","noticed.measures.opened":"Сколько раз открывали, по дням","noticed.measures.used":"Сколько раз пользовались, по дням","noticed.measures.heard":"Сколько раз срабатывал, по дням","noticed.measures.together":"Сколько раз пользовались вместе, по дням","noticed.measures.first":"Дни, которые с этого начались","noticed.measures.on":"Сколько горел свет, по дням","noticed.measures.running":"Время работы, по дням","noticed.measures.open":"Сколько было открыто","noticed.measures.percent":"Доля суток в работе, по дням","noticed.measures.watts":"Мощность в простое, по дням","noticed.usual":"Обычно: {value}","noticed.recent":"В последнее время: {value}","noticed.weekdays":"В будни: {value}","noticed.weekends":"В выходные: {value}","noticed.not_counted":"не в счёт","noticed.watts":"{value} Вт","settings.noticed.window":"Открытое окно при отоплении, дожде или морозе","settings.noticed.fridge":"Холодильник стал работать дольше","settings.noticed.standby":"Выросло потребление в покое","settings.noticed.silent_sensor":"Замолчал привычный датчик","settings.noticed.routine":"Сдвинулся распорядок","settings.noticed.first_week":"Итоги первой недели","settings.noticed.weekly":"Заметка о неделе","settings.noticed.offer":"Предложения взять на себя ежедневное дело","settings.noticed.plug":"Вопросы о безымянных розетках","settings.noticed.new_habit":"Вопросы о новых привычках","settings.noticed.record":"Рекорды","settings.noticed.finding":"Привычки дома","settings.routines.name":"Разрешить рассказывать другим о распорядке дома","settings.routines.hint":"По тому, когда дом просыпается, пустеет и затихает, можно судить о вашем дне. Tomte расскажет об этом, только если согласны все, кто живёт вместе.","panel.menu":"Меню","chat.title":"Чат","chat.hello":"Здравствуйте, {name}","chat.private":"Всё, что вы здесь напишете, останется между вами и Tomte, пока вы не попросите поделиться.","chat.openers.remember":"Запомни, что","chat.openers.remind":"Напомни мне","chat.openers.recall":"Что ты знаешь про","chat.write":"Напишите Tomte","chat.send":"Отправить","chat.thinking":"Думает…","chat.stop":"Остановить","preview.title":"Предпросмотр","preview.about":"Tomte пройдёт по недавней истории дома с нынешними настройками и покажет, что он сказал бы. Ничего не отправляется.","preview.span":"За какой срок","preview.days":{one:"{count} день",few:"{count} дня",other:"{count} дней"},"preview.run":"Показать","preview.summary":{one:"За {period} Tomte отправил бы {count} сообщение.",few:"За {period} Tomte отправил бы {count} сообщения.",other:"За {period} Tomte отправил бы {count} сообщений."},"preview.kinds.sent":"Было бы отправлено","preview.kinds.silent":"Было бы отправлено без звука","preview.kinds.urgent":"Сразу ушло бы всем","preview.kinds.held":"Было бы придержано","preview.calm.title":"Ни слова","preview.calm.hint":"За это время ничто не требовало внимания. Попробуйте срок подольше.","preview.no_history.title":"Истории пока мало","preview.no_history.hint":"Загляните сюда, когда Tomte поживёт у вас несколько дней.","settings.title":"Настройки","settings.heading":"Личные настройки: {name}","settings.talkativeness":"Как часто Tomte вам пишет","settings.levels.quiet.name":"Редко","settings.levels.quiet.hint":"Ждёт дольше. В день не больше трёх сообщений о доме и одного от себя.","settings.levels.normal.name":"Обычно","settings.levels.normal.hint":"В день не больше шести сообщений о доме и трёх от себя.","settings.levels.chatty.name":"Охотно","settings.levels.chatty.hint":"Заговаривает раньше и чаще спрашивает о делах, но в обычных дневных пределах.","settings.check_ins.name":"Спрашивать, как дела","settings.check_ins.hint":"После долгого молчания Tomte может спросить, как у вас дела.","settings.window.name":"Всегда молчать в заданные часы","settings.window.hint":"Каждый день, что бы ни выучил Tomte. Тревоги всё равно доходят.","settings.watched.name":"Сообщать, если распорядок нарушен","settings.watched.hint":"Только ваш и общий, но не чужой.","settings.muted":"О чём Tomte вам не пишет","settings.unmute":"Снова писать","settings.subjects.open":"Оставлено открытым","settings.subjects.unlocked":"Не заперто","settings.subjects.battery":"Низкий заряд","settings.subjects.routine":"Нарушенный распорядок","settings.subjects.new_device":"Новые устройства","settings.subjects.desire":"Один из вопросов Tomte","settings.subjects.check_in":"Вопросы о делах","settings.subjects.message":"Сообщение от автоматизации","settings.subjects.reminder":"Напоминание","settings.privacy":"Приватность","settings.link_only.name":"Не включать текст в уведомления","settings.link_only.hint":"Уведомления идут через серверы производителя телефона. Вместо текста придёт ссылка, если это не срочно.","settings.provider.name":"Разрешить ответы через {name}","settings.provider.hint":"Ваши слова и связанные с ними воспоминания будут уходить из дома в этот сервис.","settings.training.name":"Разрешить обучение на моих разговорах","settings.training.hint":"На них можно будет обучать домашнюю модель, а она может повторить их другим.","settings.export.name":"Выгрузить мои воспоминания","settings.export.hint":"Один файл со всем, что относится к вам.","settings.export.button":"Скачать","settings.erase.name":"Стереть мои воспоминания","settings.erase.hint":"Tomte забудет всё ваше. Настройки останутся.","settings.erase.button":"Стереть","settings.erase.question":"Tomte забудет ваши разговоры и всё, что из них узнал. Отменить это нельзя.","settings.erase.yes":"Стереть навсегда","settings.erase.done":"Готово. Tomte забыл всё, что было вашим.","pulse.title":"Пульс","pulse.description":"Как себя чувствует Tomte, о чём он думает, что сказал и что пока придерживает.","pulse.editor.pressures":"Показывать потребности","pulse.editor.messages":"Показывать мысли и сообщения","pulse.moods.content":"Tomte спокоен","pulse.moods.cheerful":"Tomte весел","pulse.moods.tired":"Tomte устал","pulse.moods.hurt":"Tomte обижен","pulse.alarm":"Тревога","pulse.energy":"Энергия {level}","pulse.doing.watching":"Присматривает за домом","pulse.doing.quiet":"Молчит, пока вы отдыхаете","pulse.doing.dreaming":"Видит сны, но спит чутко","pulse.doing.hushed":"Молчит по просьбе до {time}","pulse.doing.reserved":"Первым не заговаривает","pulse.doing.tired":"Отдыхает и набирается сил","pulse.doing.flood":"Ждёт, пока в доме станет спокойнее","pulse.doing.model":"Говорит по шаблонам: языковая модель не отвечает","pulse.pressures.concern":"Волнение","pulse.pressures.desire":"Желания","pulse.pressures.thought":"Мысли","pulse.pressures.contact":"Общение","pulse.pressures.social_debt":"Обещания","pulse.toward":"{name}: {level}. Tomte возьмётся за это при {threshold}","pulse.about.all":"Когда уровень доходит до черты, Tomte решает, стоит ли заговорить.","pulse.about.concern":"Растёт, пока что-то ждёт человека: например, открытая дверь.","pulse.about.desire":"Растёт, пока Tomte хочет о чём-то спросить или рассказать.","pulse.about.thought":"Растёт от мыслей, которые Tomte не додумал.","pulse.about.contact":"Растёт, пока с Tomte никто не говорит. Хватит одного слова.","pulse.about.social_debt":"Растёт от сообщений и напоминаний, которые Tomte ещё не передал.","pulse.mind.title":"О чём думает","pulse.mind.empty":"Сейчас ни о чём.","pulse.waiting.title":"Придерживает","pulse.said.title":"Недавно сказал","pulse.said.empty":"Пока ничего. Tomte заговорит, когда вы понадобитесь.","pulse.kinds.concern":"Следит за этим","pulse.kinds.desire":"Хочет об этом поговорить","pulse.kinds.new_device":"Любопытствует: это новое устройство","pulse.kinds.thought":"Обдумывает","pulse.kinds.commitment":"Напомнит по возвращении домой","pulse.due.again":"Если ничего не изменится, повторит: {time}","pulse.due.concern":"Если ничего не изменится, скажет: {time}","pulse.due.commitment":"Обещал напомнить: {time}","pulse.tick_off":"Отметить как сделанное: {text}","pulse.for":"Кому: {names}","reasons.spoke.urgent":"Это было срочно","reasons.spoke.concern":"Это требовало внимания","reasons.spoke.handed":"Передал по просьбе","reasons.spoke.reminder":"Как и обещал","reasons.spoke.desire":"Ему этого хотелось","reasons.spoke.contact":"Давно не разговаривали","reasons.held.scheduled":"Назначено: {time}","reasons.held.offline":"Сейчас не видит, что происходит дома","reasons.held.unreachable":"Нет телефона, на который можно отправить","reasons.held.proactive_off":"Ему запрещено заговаривать первым","reasons.held.hushed":"Его попросили помолчать","reasons.held.muted":"Его просили об этом не говорить","reasons.held.filtered":"Мешает одно из правил дома","reasons.held.unavailable":"Датчик недоступен","reasons.held.quiet_hours":"Ждёт конца тихих часов","reasons.held.below_threshold":"Его просили ждать с этим подольше","reasons.held.budget":"На сегодня сказано достаточно","reasons.held.spacing":"С прошлого сообщения не прошло и часа","reasons.held.unanswered":"На прошлый вопрос ещё не ответили","reasons.held.flood":"В доме слишком много событий","reasons.held.tired":"Мало сил","reasons.held.resolved":"Всё решилось само","reasons.held.expired":"Уже неактуально","rhythm.title":"Ритм","rhythm.description":"Вся неделя: тихие часы и распорядок, которые можно поправить.","rhythm.editor.routines":"Показывать распорядок","rhythm.correct":"Изменить тихие часы","rhythm.sources.learned":{one:"Ваша обычная неделя по наблюдениям за {count} день.",few:"Ваша обычная неделя по наблюдениям за {count} дня.",other:"Ваша обычная неделя по наблюдениям за {count} дней."},"rhythm.sources.learned_lately":"Ваша обычная неделя, какой её выучил Tomte.","rhythm.sources.learning":"Чтобы понять, когда вы спите, Tomte нужно хотя бы четыре ночи. До тех пор тихие часы идут по расписанию.","rhythm.sources.fixed":"Тихие часы идут по расписанию. В режиме «Выученные» они будут следовать вашему сну.","rhythm.sources.off":"Общие тихие часы выключены. Действуют только те, что вы задали сами.","rhythm.legend.busy":"Дома оживлённо","rhythm.legend.dot":"Распорядок","rhythm.legend.marked":"Задано вами","rhythm.legend.quiet":"Тихие часы","rhythm.legend.unused":"Выучено, но не действует","rhythm.legend.now":"Сейчас","rhythm.hours.title":"Ваши тихие часы, каждую неделю","rhythm.hours.days":"Дни","rhythm.hours.quiet":"Не беспокоить","rhythm.hours.open":"Я не сплю","rhythm.hours.restore":"Сбросить","rhythm.routines":"Распорядок","rhythm.no_routines":"Пока пусто. Привычка появится здесь, когда четыре раза повторится примерно в одно время.","rhythm.kinds.waking":"Подъём","rhythm.kinds.leaving":"Уход из дома","rhythm.kinds.returning":"Возвращение домой","rhythm.kinds.bedtime":"Отход ко сну","rhythm.kinds.device":"Включение устройства","rhythm.every_day":"Каждый день","rhythm.moved":"Исправлено","rhythm.dismissed":"Не привычка","rhythm.learned":{one:"По наблюдениям Tomte — около {time}, плюс-минус {count} минута.",few:"По наблюдениям Tomte — около {time}, плюс-минус {count} минуты.",other:"По наблюдениям Tomte — около {time}, плюс-минус {count} минут."},"rhythm.time":"Верное время","rhythm.dismiss":"Не привычка","rhythm.restore":"Сбросить","rhythm.not_yours":"Исправить это может только тот, кого оно касается, или администратор.","skills.title":"Навыки","skills.add":"Добавить","skills.empty":"Навыков пока нет","skills.empty_hint":"Навык — это папка с файлом SKILL.md, которая учит Tomte чему-то новому. Он не заработает, пока вы его не одобрите.","skills.too_large":"Эта папка слишком велика. В навыке может быть не больше {files} файлов и {size} МБ.","skills.approved":"Одобрен","skills.not_approved":"Не одобрен","skills.review":"Проверить","skills.details":"Подробнее","skills.unreadable":"Tomte не может прочитать этот навык: {problem}","skills.needs_shell":"Этому навыку нужна командная строка, а у Tomte её нет. Команды из этих файлов выполняться не будут: {files}","skills.tools":"Инструменты","skills.no_tools":"Нет. Он только даёт Tomte указания.","skills.read_only":"только читает","skills.hosts":"Куда обращается","skills.no_hosts":"Никуда. Доступа к сети у него нет.","skills.hosts_hint":"Туда может попасть всё, что люди говорят этому навыку и что он о них хранит.","skills.secrets":"Секреты","skills.no_secrets":"Нет.","skills.secret_for":"Отправляется только на {hosts}. Ни навык, ни модель его не видят.","skills.secret_set":"Сохранён","skills.secret_unset":"Не задан","skills.secret_clear":"Стереть","skills.signals":"О чём сообщает","skills.no_signals":"Ни о чём.","skills.files":"Файлы","skills.read_file":{one:"Посмотреть {count} файл",few:"Посмотреть {count} файла",many:"Посмотреть {count} файлов",other:"Посмотреть {count} файла"},"skills.bound":"Одобрение относится именно к этим файлам, и любое изменение его отменяет. Их хеш:","skills.approve":"Одобрить","skills.revoke":"Отозвать одобрение","skills.remove":"Удалить","skills.remove_question":"Удалить навык {name} вместе с его секретами и всем, что он хранит о каждом? Отменить это нельзя.","soul.title":"Душа","soul.description":"Как меняются ценности Tomte, его привычки и его парламент.","soul.editor.sittings":"Сколько заседаний показывать","soul.frozen":"Ценности заморожены","soul.values":"Ценности","soul.scale":"С {date} по сегодня. Каждая ценность начинала с 50 и остаётся в пределах от 10 до 90.","soul.names.honesty":"Честность","soul.names.growth":"Развитие","soul.names.connection":"Близость","soul.names.care":"Забота","soul.up.honesty":"Больше веса честности","soul.up.growth":"Больше веса развитию","soul.up.connection":"Больше веса близости","soul.up.care":"Больше веса заботе","soul.down.honesty":"Меньше веса честности","soul.down.growth":"Меньше веса развитию","soul.down.connection":"Меньше веса близости","soul.down.care":"Меньше веса заботе","soul.puts_first.honesty":"Спросить, а не угадывать","soul.puts_first.growth":"Вопросы о целях и увлечениях","soul.puts_first.connection":"Поздороваться или узнать, как дела","soul.puts_first.care":"Спросить, как всё прошло","soul.rules":"Правила, которые он не может изменить","soul.habits":"Привычки","soul.no_habits":"Пока нет. Скажите Tomte «слишком длинно» или «не шути», и он это учтёт.","soul.fades":"Заметка, исчезнет {when}","soul.stays":"Постоянное правило","soul.parliament":"Парламент","soul.no_sittings":"Заседаний ещё не было. Когда разговор не даёт Tomte покоя, шесть внутренних голосов решают, стоит ли изменить одну из ценностей.","soul.earlier":"Прежние заседания","soul.outcomes.passed":"Принято","soul.outcomes.rejected":"Отклонено","soul.outcomes.vetoed":"Наложено вето","soul.outcomes.undone":"Отменено","soul.withheld":"Слова не показаны: они личные или уже забыты.","soul.unheard":"Это противоречило правилам Tomte, поэтому голоса не выступали.","soul.voices.cautious":"Осторожный","soul.voices.exact":"Точный","soul.voices.curious":"Любопытный","soul.voices.warm":"Сердечный","soul.voices.pleaser":"Угодник","soul.voices.coward":"Трус","soul.ballots.yes":"за","soul.ballots.no":"против","soul.ballots.veto":"вето","soul.ballots.abstain":"воздержался","soul.no_vote":"без права голоса","soul.keep":"Оставить","soul.undo":"Отменить изменение","soul.undo_question":"Вернуть ценность обратно? Запись о заседании останется.","settings.may_wake.name":"Будить меня, если","settings.may_wake.hint":"В ваши тихие часы сигнал прозвучит один раз, громко, как тревога, даже в беззвучном режиме. Замок, духовка и утюг проверяются, когда дом засыпает.","settings.may_wake.kinds.outside_door":"Входная дверь долго открыта","settings.may_wake.kinds.lock":"Замок не заперт","settings.may_wake.kinds.hot":"Духовка или утюг не выключены","settings.may_wake.kinds.fridge":"Холодильник долго открыт","settings.may_wake.kinds.neuron":"Сработал собственный нейрон","reasons.spoke.may_wake":"Об этом просили будить"}}});function d1(e,H,C={}){let V=[e,e.split("-")[0]??""].find(t=>u5[t]?.[H])??v3,L=u5[V]?.[H];return L===void 0?(console.error(`Tomte has no text for ${H}`),H):(typeof L=="string"?L:L[new Intl.PluralRules(V).select(Number(C.count))]??L.other??H).replace(/\{(\w+)\}/g,(t,M)=>C[M]?.toLocaleString(e)??"")}function f7(){return document.querySelector("home-assistant")?.hass?.language??v3}var v3,i1,o1=l(()=>{"use strict";g7();v3="en";i1=e=>u5[v3]?.[e]!==void 0});async function k7(e,H){let C=A=>d1(e.language,`common.${A}`);if(H instanceof Error)return H.name==="Error"?H.message:C("did_not_work");let V=O7(H);if(typeof V!="string")return C("no_connection");if(y7[V])return C(y7[V]);let{translation_domain:L,translation_key:r,translation_placeholders:t}=H,M=t?.detail;return M&&f6.includes(V)?y6(M,e.language):!L||!r?C("did_not_work"):(await e.loadBackendTranslation("exceptions",L).catch(()=>{}))?.(`component.${L}.exceptions.${r}.message`,t)||C("did_not_work")}var f6,y7,O7,b7,y6,x3=l(()=>{"use strict";o1();f6=["invalid","not_allowed","busy"],y7={unauthorized:"unauthorized",not_found:"gone",invalid_format:"unfit",failed:"did_not_work",daemon_away:"no_answer",timeout:"late"},O7=e=>e?.code,b7=e=>["invalid","not_allowed","not_found"].includes(String(O7(e)));y6=(e,H)=>e.charAt(0).toLocaleUpperCase(H)+e.slice(1)+(/[.!?…]$/.test(e)?"":".")});var w7,c5,T7=l(()=>{"use strict";w7="button, a[href], input, select, textarea, summary",c5=class{constructor(H){this.host=H;H.addController(this)}hostUpdate(){let H=this.host.shadowRoot?.activeElement;H?.matches(`:is(${w7}):focus-visible`)?this.place={control:H,among:this.controls()}:document.activeElement!==document.body&&(this.place=void 0)}hostUpdated(){if(!this.place)return;let{control:H,among:C}=this.place,V=this.controls(),[L,r]=[C.slice(0,C.indexOf(H)),M=>M.isConnected],t=r(H)?H:V.find(M=>!C.includes(M))??L.reverse().find(r)??V[0];this.place=t?.matches(":disabled")?{control:t,among:V}:void 0,this.place||t?.focus({preventScroll:!0})}controls(){return[...this.host.renderRoot.querySelectorAll(w7)]}}});var P7,B2,B7,a1,w1,X1=l(()=>{"use strict";P7=["monday","tuesday","wednesday","thursday","friday","saturday","sunday"],B2=e=>new Date(typeof e=="number"?e*1e3:e),B7=e=>B2(e*60).toISOString().slice(11,16),a1=e=>60*Number(e.slice(0,2))+Number(e.slice(3,5)),w1=class{constructor(H){this.hass=H}time(H){return this.of(H,{...this.clockStyle(),minute:"2-digit"})}date(H){let C=B2(H).getFullYear()===new Date().getFullYear()?void 0:"numeric";return this.of(H,{weekday:"short",day:"numeric",month:"short",year:C})}relative(H){let C=(B2(H).getTime()-Date.now())/1e3,V=new Intl.RelativeTimeFormat(this.hass.language,{numeric:"auto"}),L=Math.abs(C);if(L<60)return V.format(0,"second");if(L<3600)return V.format(Math.trunc(C/60),"minute");if(L<86400)return V.format(Math.trunc(C/3600),"hour");let r=this.dayNumber(H)-this.dayNumber(Date.now()/1e3);return Math.abs(r)<7?V.format(r,"day"):this.date(H)}length(H,C="long"){return Object.entries({hour:Math.floor(H/60),minute:H%60}).filter(([,L])=>L).map(([L,r])=>r.toLocaleString(this.hass.language,{style:"unit",unit:L,unitDisplay:C})).join(" ")}clock(H,C=!1){let V=C?void 0:"2-digit";return this.of(H*60,{...this.clockStyle(),minute:V,timeZone:"UTC"})}hour(H){return this.clock(60*H,this.clockStyle().hourCycle==="h12")}soon(H){return this.date(H)===this.date(Date.now()/1e3)?this.time(H):`${this.date(H)}, ${this.time(H)}`}list(H){return new Intl.ListFormat(this.hass.language).format(H)}week(){let H=Math.max(0,P7.indexOf(this.hass.locale.first_weekday));return P7.map((C,V)=>(H+V)%7)}weekday(H,C="short"){return this.of((H+4)*86400,{weekday:C,timeZone:"UTC"})}percent(H){return H.toLocaleString(this.hass.language,{style:"percent"})}of(H,C){return B2(H).toLocaleString(this.hass.language,{timeZone:this.timeZone,...C})}get timeZone(){return this.hass.locale.time_zone==="server"?this.hass.config.time_zone:void 0}dayNumber(H){let C=B2(H).toLocaleDateString("en-US",{timeZone:this.timeZone});return Date.parse(`${C} UTC`)/1e3/86400}clockStyle(){let H=this.hass.locale.time_format,C=H==="system"?void 0:this.hass.language,V=new Intl.DateTimeFormat(C,{hour:"numeric"}).resolvedOptions().hour12;return H==="12"||H!=="24"&&V?{hour:"numeric",hourCycle:"h12"}:{hour:"2-digit",hourCycle:"h23"}}}});var R7,$7,F7,E7,u3=l(()=>{"use strict";P();w();R7=e=>i5(`url('data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="${e}"/></svg>') center / contain no-repeat`),$7=S`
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
`,F7=S`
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
  ::-webkit-calendar-picker-indicator { background: currentColor; mask: ${R7(o0)}; }
  [type="time"]::-webkit-calendar-picker-indicator { mask: ${R7(A0)}; }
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
`,E7=S`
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
`});var O,U=l(()=>{"use strict";w();B();S7();x3();T7();X1();u3();o1();O=class extends O1{constructor(){super(),new c5(this)}get format(){return new w1(this.hass)}t(H,C){return d1(this.hass.language,H,C)}ask(H,C={}){return this.hass.callWS({...C,type:`tomte/${H}`})}reasonOf(H){return k7(this.hass,H)}createRenderRoot(){let H=super.createRenderRoot();return h7(H,()=>this.t("common.blank")),H}shouldUpdate(H){let C=H.get("hass");return this.hass?!C||H.size>1||!this.hasUpdated?!0:["language","locale","themes","user"].some(V=>C[V]!==this.hass[V]):!1}willUpdate(H){this.toggleAttribute("dark",this.hass.themes.darkMode??!1)}};O.styles=[$7,F7],p([f({attribute:!1})],O.prototype,"hass",2)});function N7(e,H){let C=_7.get(e)??new c3(e);return _7.set(e,C),C.add(H)}var D7,_7,c3,I7=l(()=>{"use strict";D7=["pulse","agenda","rhythm","noticed","memory","dream","soul","skills","settings","chat","preview"],_7=new WeakMap;c3=class{constructor(H){this.connection=H;this.listeners=new Set;H.addEventListener("ready",()=>this.subscribe()),H.addEventListener("disconnected",()=>{this.subscription=void 0})}add(H){return this.listeners.add(H),this.last&&H({...this.last,topics:D7}),this.subscribe(),()=>{this.listeners.delete(H),this.listeners.size===0&&this.unsubscribe()}}subscribe(){if(this.subscription||this.listeners.size===0)return;let H=!0,C=V=>{let L=H||V.link!==this.last?.link;H=!1,this.tell(L?{...V,topics:D7}:V)};this.subscription=this.connection.subscribeMessage(C,{type:"tomte/subscribe"},{resubscribe:!1}).catch(()=>{this.subscription=void 0,this.tell({link:"offline",dreaming:null,topics:[]}),clearTimeout(this.retry),this.retry=setTimeout(()=>this.subscribe(),5e3)})}unsubscribe(){this.subscription?.then(H=>H?.()).catch(()=>{}),this.subscription=this.last=void 0}tell(H){this.last=H;for(let C of this.listeners)C(H)}}});var R2,W7=l(()=>{M1();u1();P2();R2=C1(class extends X{constructor(e){if(super(e),e.type!==G.PROPERTY&&e.type!==G.ATTRIBUTE&&e.type!==G.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!v5(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[H]){if(H===N||H===d)return H;let C=e.element,V=e.name;if(e.type===G.PROPERTY){if(H===C[V])return N}else if(e.type===G.BOOLEAN_ATTRIBUTE){if(!!H===C.hasAttribute(V))return N}else if(e.type===G.ATTRIBUTE&&C.getAttribute(V)===H+"")return N;return o2(e),H}})});var Z3=l(()=>{W7()});function O6(e){this._$AN!==void 0?(Z5(this),this._$AM=e,U7(this)):this._$AM=e}function b6(e,H=!1,C=0){let V=this._$AH,L=this._$AN;if(L!==void 0&&L.size!==0)if(H)if(Array.isArray(V))for(let r=C;r<V.length;r++)$2(V[r],!1),Z5(V[r]);else V!=null&&($2(V,!1),Z5(V));else $2(this,e)}var $2,Z5,U7,k6,h5,z7=l(()=>{P2();u1();u1();$2=(e,H)=>{let C=e._$AN;if(C===void 0)return!1;for(let V of C)V._$AO?.(H,!1),$2(V,H);return!0},Z5=e=>{let H,C;do{if((H=e._$AM)===void 0)break;C=H._$AN,C.delete(e),e=H}while(C?.size===0)},U7=e=>{for(let H;H=e._$AM;e=H){let C=H._$AN;if(C===void 0)H._$AN=C=new Set;else if(C.has(e))break;C.add(e),k6(H)}};k6=e=>{e.type==G.CHILD&&(e._$AP??=b6,e._$AQ??=O6)},h5=class extends X{constructor(){super(...arguments),this._$AN=void 0}_$AT(H,C,V){super._$AT(H,C,V),U7(this),this.isConnected=H._$AU}_$AO(H,C=!0){H!==this.isConnected&&(this.isConnected=H,H?this.reconnected?.():this.disconnected?.()),C&&($2(this,H),Z5(this))}setValue(H){if(v5(this._$Ct))this._$Ct._$AI(H,this);else{let C=[...this._$Ct._$AH];C[this._$Ci]=H,this._$Ct._$AI(C,this,0)}}disconnected(){}reconnected(){}}});var h3,T1,G7=l(()=>{M1();z7();u1();h3=new WeakMap,T1=C1(class extends h5{render(e){return d}update(e,[H]){let C=H!==this.G;return C&&this.rt(void 0),(C||this.lt!==this.ct)&&(this.G=H,this.ht=e.options?.host,this.rt(this.ct=e.element)),d}rt(e){if(this.G!==void 0)if(this.isConnected||(e=void 0),typeof this.G=="function"){let H=this.ht??globalThis,C=h3.get(H);C===void 0&&(C=new WeakMap,h3.set(H,C)),C.get(this.G)!==void 0&&this.G.call(this.ht,void 0),C.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.G.value=e}get lt(){return typeof this.G=="function"?h3.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}})});var F2=l(()=>{G7()});function Y1(e){e instanceof HTMLElement&&!e.isConnected&&queueMicrotask(()=>e.focus())}var y,F,Q,S5,a2,g5,V1,R=l(()=>{"use strict";w();Z3();F2();y=e=>a`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e}></path></svg>`,F=(e,H,C)=>a`<button class="round" type="button" aria-label=${H} title=${H} @click=${C}>
    ${y(e)}
  </button>`,Q=(e,H,C,V=d)=>a`<div class="empty" role="status">${y(e)}<strong>${H}</strong><p>${C}</p>${V}</div>`,S5=e=>a`<div class="loading" role="status" aria-label=${e}><i></i><i></i><i></i></div>`,a2=(e,H,C,V)=>a`<div class="segments" role="radiogroup" aria-label=${e}>
    ${H.map(([L,r])=>a`<label>
          <input type="radio" name=${e} .checked=${R2(L===C)} @change=${()=>V(L)} />
          <span>${r}</span>
        </label>`)}
  </div>`,g5=(e,H,C,V)=>a`<label class="row">
    <span class="grow">${e}<small>${H}</small></span>
    <input type="checkbox" role="switch" .checked=${R2(C)} @change=${()=>V(!C)} />
  </label>`,V1=(e,H,C)=>a`<div
    class="confirm"
    role="alertdialog"
    aria-label=${e}
    @keydown=${V=>V.key==="Escape"&&C[1]()}
  >
    <p>${e}</p>
    <div class="buttons">
      <button type="button" ${T1(Y1)} @click=${C[1]}>${C[0]}</button>
      <button type="button" class="filled danger" @click=${H[1]}>${H[0]}</button>
    </div>
  </div>`});var f5,Q7=l(()=>{"use strict";f5=class{constructor(H){this.held=new Set;H.addEventListener("click",C=>this.screen(C),{capture:!0})}hold(){let H=this.pressed;return!H||H.hasAttribute("aria-pressed")?()=>{}:(this.held.add(H),()=>this.held.delete(H))}screen(H){let C=H.composedPath().find(V=>V instanceof HTMLButtonElement);if(!(!C||C.closest("[data-repeats]"))){if(this.held.has(C)||this.isSecondTap(H)){H.preventDefault(),H.stopPropagation();return}this.last=H,this.pressed=C,setTimeout(()=>{this.last===H&&(this.pressed=void 0)})}}isSecondTap(H){let C=this.last;if(!C?.detail||!H.detail)return!1;if(!matchMedia("(pointer: coarse)").matches)return H.detail>1;let V=Math.hypot(H.clientX-C.clientX,H.clientY-C.clientY);return H.timeStamp-C.timeStamp<400&&V<24}}});var w6,T6,P6,k,L1=l(()=>{"use strict";P();w();B();U();x3();I7();R();Q7();u3();w6=1e3,T6=6e4,P6="/config/integrations/integration/tomte",k=class extends O{constructor(){super(...arguments);this.config={};this.busy=!1;this.dreaming=null;this.presses=new f5(this);this.acts=0;this.loads=0;this.loading=!1;this.loadedAt=0;this.stale=!1;this.refresh=()=>{this.stale=!0,this.schedule()}}setConfig(C){this.config=C,this.data&&this.refresh()}getCardSize(){return 8}getGridOptions(){return{columns:12,min_columns:9}}actions(C){return d}heading(){return this.config.title||this.t(`${this.topic}.title`)}async act(C){let V=this.presses.hold();this.busy=++this.acts>0,this.actError=void 0;try{return await C(),await this.reload(),!0}catch(L){return b7(L)&&await this.reload(),this.actError=await this.reasonOf(L),!1}finally{this.busy=--this.acts>0,V()}}reload(){return this.latest=this.loadOnce(++this.loads),this.latest}async loadOnce(C){this.loading=!0,this.stale=!1;let V=await this.load().then(L=>({data:L,error:void 0}),async L=>({data:void 0,error:await this.reasonOf(L)}));if(C!==this.loads)return this.latest;this.data=V.data??this.data,this.loadError=V.error,this.loading=!1,this.loadedAt=performance.now(),this.schedule()}schedule(){if(clearTimeout(this.timer),this.loading||!this.stop||this.link!=="online"||document.hidden)return;let C=this.loadedAt&&this.loadedAt+(this.stale?w6:T6)-performance.now();this.timer=setTimeout(()=>this.reload(),C)}start(){this.stop||!this.hass||!this.isConnected||(document.addEventListener("visibilitychange",this.refresh),this.stop=N7(this.hass.connection,({link:C,dreaming:V,topics:L})=>{this.link=C,this.dreaming=V,L.includes(this.topic)&&this.refresh()}),this.schedule())}connectedCallback(){super.connectedCallback(),this.toggleAttribute("sample",this.getRootNode().host?.localName==="hui-card-picker"),this.start()}disconnectedCallback(){super.disconnectedCallback(),document.removeEventListener("visibilitychange",this.refresh),clearTimeout(this.timer),this.stop?.(),this.stop=void 0}willUpdate(C){super.willUpdate(C),this.start()}render(){let C=this.link==="online"?this.data:void 0,V=C&&(this.actError??this.loadError),L=()=>{this.actError=this.loadError=void 0};return a`<ha-card>
      <header>
        <span class="badge">${y(this.icon)}</span>
        <h2>${this.heading()}</h2>
        ${C?this.actions(C):d}
      </header>
      <div class="content">${C?this.content(C):this.standIn()}</div>
      ${V?a`<div class="notice" role="alert">
              ${y(C3)}<span>${V}</span>
              ${F(t1,this.t("common.close"),L)}
            </div>`:d}
    </ha-card>`}standIn(){let C=this.hass.user.is_admin;if(this.link==="offline"||this.link==="missing")return Q(this.link==="offline"?P0:B0,this.t(`common.${this.link}.title`),this.t(`common.${this.link}.${C?"admin":"user"}`),C?a`<a class="button tonal" href=${P6}>${this.t("common.open_settings")}</a>`:d);if(!this.loadError)return S5(this.t("common.loading"));let V=a`<button class="tonal" @click=${this.refresh}>${this.t("common.try_again")}</button>`;return Q(C3,this.t("common.failed"),this.loadError,V)}};k.styles=[O.styles,E7],p([h()],k.prototype,"config",2),p([h()],k.prototype,"data",2),p([h()],k.prototype,"busy",2),p([h()],k.prototype,"dreaming",2),p([h()],k.prototype,"link",2),p([h()],k.prototype,"loadError",2),p([h()],k.prototype,"actError",2)});function Y(e,H,C=[]){let V=`tomte-${e}-card`,L=t=>d1(f7(),t);Object.assign(H,{getStubConfig:()=>({}),getConfigForm:()=>({schema:[B6,...C],computeLabel:({name:t})=>L(t==="title"?"common.title":`${e}.editor.${t}`)})}),customElements.define(V,H);let r=window;r.customCards??=[],r.customCards.push({type:V,preview:!0,get name(){return`Tomte: ${L(`${e}.title`)}`},get description(){return L(`${e}.description`)}})}var B6,P1=l(()=>{"use strict";o1();B6={name:"title",selector:{text:{}}}});var A2,J1,y5,O5=l(()=>{"use strict";w();A2=S`
  .replies { display: flex; flex-wrap: wrap; gap: 8px; }
  .replies button { flex: initial; padding-block: 6px; font-weight: 400; overflow-wrap: anywhere; }
`,J1=(e,H,C)=>H.length?a`<div class="replies" role="group" aria-label=${e}>
        ${H.map(V=>a`<button class="tonal" type="button" @click=${()=>C(V)}>${V}</button>`)}
      </div>`:d,y5=(e,H)=>e.callWS({type:"tomte/suggestions",place:H,language:e.language}).then(({suggestions:C})=>C,()=>[])});var R6,q7,b5,B1,n2,S3,k5=l(()=>{"use strict";P();w();X1();R();o1();R6=864e5,q7={reminder:[U1,"moss"],alarm:[L0,"amber"],watch:[V5,"lake"],message:[O0,"berry"],command:[_0,"dusk"]},b5=S`
  .summary { flex: 1; align-items: start; min-width: 0; padding-block: 4px; }
  .summary .badge { width: 32px; height: 32px; margin-top: 3px; }
  .summary .badge .icon { width: 18px; height: 18px; }
  .summary time { margin-right: 4px; font-weight: 500; font-variant-numeric: tabular-nums; white-space: nowrap; }
  .summary .come { color: var(--ember); font-weight: 500; }
`,B1=class{constructor(H){this.hass=H;this.format=new w1(H)}draw(H,C){let[V,L]=q7[H.kind]??[U1,"moss"],r=[C&&H.local?this.day(n2(H),C):"",H.text&&H.kind in q7?this.t(`kinds.${H.kind}`):"",H.when,H.people.length?this.t("for",{names:this.format.list(H.people)}):"",H.set_by?this.t("set_by",{name:H.set_by}):"",H.shared?this.t("shared"):""].filter(Boolean),t=a`<span class="come">${this.state(H)}</span>${r.length?" · ":""}`;return a`<div class="row summary" style="--hue: var(--${L})">
      <span class="badge">${y(V)}</span>
      <div class="grow">
        <p>${H.local?a`<time datetime=${H.local}>${this.clock(H)}</time> `:d}${this.text(H)}</p>
        <small>${H.state==="ahead"?d:t}${r.join(" · ")}</small>
      </div>
    </div>`}name(H){return[this.text(H),this.clock(H)].filter(Boolean).join(", ")}day(H,C){let V=(Date.parse(H)-Date.parse(C))/R6,L=H.slice(0,4)===C.slice(0,4)?void 0:"numeric";return this.capitalised(Math.abs(V)<=1?new Intl.RelativeTimeFormat(this.hass.language,{numeric:"auto"}).format(V,"day"):this.format.of(H,{weekday:"long",day:"numeric",month:"long",year:L,timeZone:"UTC"}))}text(H){return this.capitalised(H.text)||this.t(`kinds.${H.kind}`)}clock(H){return H.local?this.format.clock(a1(S3(H))):""}state(H){return H.state==="ahead"?"":this.t(`states.${H.state}`)}capitalised(H){return H.replace(/^./u,C=>C.toLocaleUpperCase(this.hass.language))}t(H,C){return d1(this.hass.language,`agenda.${H}`,C)}},n2=e=>e.local?.slice(0,10)??"",S3=e=>e.local?.slice(11)??""});var $6,c1,j7=l(()=>{"use strict";P();w();B();U();R();O5();k5();$6=4e3,c1=class extends O{constructor(){super(...arguments);this.today="";this.hint="";this.request="";this.busy=!1}offer(C){this.draft=void 0,this.hint="",this.input.value=C,this.input.focus()}render(){let C=this.t(this.draft?.stage==="asking"?"agenda.answer":"agenda.add"),V=t=>{t.preventDefault(),this.read(this.input.value.trim())},L=()=>{this.draft?.stage==="ready"&&(this.draft=void 0),this.hint=""},r=t=>t.key==="Escape"&&this.draft&&this.discard();return a`<form @submit=${V} @keydown=${r}>
        <input maxlength=${$6} autocomplete="off" enterkeyhint="go" aria-label=${C} placeholder=${C} @input=${L} />
        <button class="round filled" aria-label=${this.t("agenda.read")} title=${this.t("agenda.read")}>${y(r0)}</button>
      </form>
      <div aria-live="polite" @keydown=${r}>
        ${this.hint?a`<p class="hint">${this.hint}</p>`:d} ${this.draft?this.shown(this.draft):d}
      </div>`}shown({stage:C,rows:V,text:L,choices:r,draft_id:t}){let M=new B1(this.hass),i=()=>this.send("agenda/save",{draft_id:t});return a`<section class="draft well ${C}" tabindex="-1" aria-label=${this.t("agenda.unsaved")}>
      <h3>${this.t("agenda.unsaved")}</h3>
      ${V.map(o=>M.draw(o,this.today))}
      <p class="speech">${L}</p>
      ${J1(this.t("chat.choices"),r,o=>this.read(o))}
      <div class="buttons">
        <button @click=${this.discard}>${this.t("agenda.discard")}</button>
        ${C==="ready"?a`<button class="filled" @click=${i}>${this.t("common.save")}</button>`:d}
      </div>
    </section>`}read(C){if(!C||this.busy)return;let V=this.draft?.stage==="asking"?this.draft:void 0;V||(this.request=C),this.send("agenda/draft",{text:C,draft_id:V?.draft_id})}async send(C,V){if(!this.busy){this.busy=!0;try{await this.take(await this.ask(C,{...V,language:this.hass.language}))}catch(L){this.hint=await this.reasonOf(L)}finally{this.busy=!1}}}async take(C){let{stage:V,text:L}=C;this.draft=V==="ready"||V==="asking"?C:void 0,this.hint=V==="refused"?L:"",this.input.value=V==="ready"||V==="refused"?this.request:"",V==="saved"&&this.dispatchEvent(new CustomEvent("saved",{detail:L})),await this.updateComplete;let r=V==="ready"||C.choices.length?".draft":"input";(V!=="saved"||!matchMedia("(pointer: coarse)").matches)&&this.renderRoot.querySelector(r)?.focus()}discard(){this.busy||this.offer(this.request)}};c1.styles=[O.styles,b5,A2,S`
      :host { display: grid; grid-template-columns: minmax(0, 1fr); }
      form { display: flex; gap: 8px; }
      input { flex: 1; width: 0; padding: 0 16px; border-radius: 20px; }
      .draft { display: grid; grid-template-columns: minmax(0, 1fr); gap: 8px; margin-top: 12px; }
      .draft:focus-visible { outline: none; }
      .draft.ready { border: 1px dashed var(--muted); }
      .draft h3 { margin: 0; }
      .speech { width: fit-content; padding: 9px 14px; border-radius: 16px 16px 16px 4px; background: var(--speech); }
      .hint { padding: 8px 16px 0; color: var(--muted); }
    `],p([f({attribute:!1})],c1.prototype,"today",2),p([h()],c1.prototype,"draft",2),p([h()],c1.prototype,"hint",2),p([x1("input")],c1.prototype,"input",2),c1=p([$("tomte-agenda-composer")],c1)});var A1,K7=l(()=>{"use strict";P();w();B();F2();U();X1();R();k5();A1=class extends O{constructor(){super(...arguments);this.today="";this.step="shut";this.move="move";this.refusal=""}render(){let{row:C,step:V}=this,L=new B1(this.hass),r=L.name(C),t=this.t(C.kind==="alarm"?"agenda.stop":"agenda.finish",{name:r}),M=this.t("agenda.change",{name:r}),i=()=>this.go(V==="shut"?"open":"shut");return a`<div @keydown=${A=>{A.key==="Escape"&&V!=="shut"&&this.go(V==="open"?"shut":"open")}}>
      <div class="head">
        ${L.draw(C)}
        ${C.actions.includes("finish")?F(C5,t,()=>this.make({action:"finish"})):d}
        <button
          class="round"
          ?hidden=${C.actions.every(A=>A==="finish")}
          aria-label=${M}
          title=${M}
          aria-expanded=${V!=="shut"}
          @click=${i}
        >
          ${y(V==="shut"?y1:H5)}
        </button>
      </div>
      ${V==="shut"?d:a`<div class="more">${this.more()}</div>`}
      ${this.refusal&&V!=="moving"?a`<p role="alert">${this.refusal}</p>`:d}
    </div>`}more(){let{actions:C,has_others:V}=this.row,L=()=>this.make({action:"cancel"}),r=this.t(V?"agenda.cancel_all":"agenda.cancel");if(this.step==="moving")return this.moveForm();if(this.step==="cancelling"){let M=()=>this.go("open");return V1(this.t("agenda.ask_cancel_all"),[r,L],[this.t("agenda.keep"),M])}let t=(M,i,o)=>C.includes(M)?a`<button class="tonal ${M==="cancel"?"danger":""}" @click=${o}>${i}</button>`:d;return a`<div class="buttons">
      ${t("move",this.t("agenda.move"),()=>this.go("moving"))}
      ${t("skip",this.t("agenda.skip"),()=>this.make({action:"skip"}))}
      ${t("cancel",r,V?()=>this.go("cancelling"):L)}
    </div>`}moveForm(){let{row:C,move:V}=this,L=i=>{i.preventDefault();let o=new FormData(i.target);this.make({action:V,day:o.get("day")?.toString(),minute:a1(`${o.get("time")}`)})},r=["move","move_all"].map(i=>[i,this.t(`agenda.reach.${i}`)]),t=i=>{this.move=i},M=C.state==="ahead"&&C.local?n2(C):this.today;return a`<form class="well" aria-label=${this.t("agenda.move")} @submit=${L}>
      ${C.actions.includes("move_all")?a2(this.t("agenda.reach.label"),r,V,t):d}
      <div class="fields">
        <label ?hidden=${V==="move_all"}>
          ${this.t("agenda.day")}
          <input type="date" name="day" required min=${this.today} value=${M} ?disabled=${V==="move_all"} />
        </label>
        <label>
          ${this.t("agenda.time")}
          <input type="time" name="time" required value=${S3(C)||"09:00"} ${T1(Y1)} />
        </label>
      </div>
      ${this.refusal?a`<p role="alert">${this.refusal}</p>`:d}
      <div class="buttons">
        <button type="button" @click=${()=>this.go("open")}>${this.t("agenda.back")}</button>
        <button class="filled">${this.t("common.save")}</button>
      </div>
    </form>`}go(C){this.step=C,this.move="move",this.refusal=""}async make(C){this.refusal=await this.change(C),this.refusal||(this.step="shut")}};A1.styles=[O.styles,b5,S`
      .head { display: flex; align-items: start; margin-right: -8px; }
      .head > button { margin-top: 3px; }
      .more { margin: 4px 0 8px; }
      .more > .buttons { justify-content: start; }
      .more > .buttons button { padding: 0 14px; }
      @container (min-width: 380px) {
        .more { margin-left: 44px; }
      }
      form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; max-width: 420px; }
      .fields { display: flex; flex-wrap: wrap; gap: 8px; }
      .fields label { display: grid; flex: 1 1 130px; gap: 2px; color: var(--muted); }
      .fields input { width: 100%; color: var(--text); }
      [role="alert"] { color: var(--ember); }
    `],p([f({attribute:!1})],A1.prototype,"row",2),p([f({attribute:!1})],A1.prototype,"today",2),p([f({attribute:!1})],A1.prototype,"change",2),p([h()],A1.prototype,"step",2),p([h()],A1.prototype,"move",2),p([h()],A1.prototype,"refusal",2),A1=p([$("tomte-agenda-entry")],A1)});var d2,g3,C2,X7=l(()=>{"use strict";P();w();B();k1();L1();R();P1();O5();k5();j7();K7();d2={min:1,max:31,usual:7},g3=8,C2=class extends k{constructor(){super(...arguments);this.topic="agenda";this.icon=V3;this.unfolded=!1;this.said=""}async load(){let C=Math.min(Math.max(Math.round(Number(this.config.days))||d2.usual,d2.min),d2.max),V=await this.ask("agenda/read",{language:this.hass.language,days:C});return{...V,suggestions:V.rows.length?[]:await y5(this.hass,"agenda")}}content(C){let V=t=>{this.said=t},L=a`<div class="row said">
      <p class="grow">${this.said}</p>
      ${F(t1,this.t("common.close"),()=>V(""))}
    </div>`,r=({detail:t})=>{V(t),this.reload()};return a`<tomte-agenda-composer
        .hass=${this.hass}
        .today=${C.today}
        @saved=${r}
        @input=${()=>V("")}
      ></tomte-agenda-composer>
      <div class="days" tabindex="-1">${C.rows.length?this.days(C):this.nothingYet(C)}</div>
      <div role="status">${this.said?L:d}</div>`}days({rows:C,today:V,left_out:L}){let r=C.filter(m=>m.local),t=C.filter(m=>!m.local),M=this.unfolded?r:r.slice(0,g3),i=new B1(this.hass),o=m=>this.group(i.day(m,V),V,M.filter(s=>n2(s)===m)),A=()=>{this.unfolded=!this.unfolded},n=a`<button aria-expanded=${this.unfolded} @click=${A}>
      ${this.unfolded?this.t("common.fewer"):this.t("common.more",{count:r.length-g3})}
    </button>`;return a`${W(new Set(M.map(n2)),m=>m,o)} ${r.length>g3?n:d}
    ${t.length?this.group(this.t("agenda.no_time"),V,t):d}
    ${L?a`<p class="muted">${this.t("agenda.left_out",{number:L})}</p>`:d}`}group(C,V,L){return a`<section aria-label=${C}>
      <h3>${C}</h3>
      <ul>${W(L,t=>`${t.promise_id} ${t.time}`,t=>a`<li>
        <tomte-agenda-entry
          .hass=${this.hass}
          .row=${t}
          .today=${V}
          .change=${M=>this.change(t,M)}
        ></tomte-agenda-entry>
      </li>`)}</ul>
    </section>`}nothingYet({suggestions:C}){let V=C.map(({text:L})=>L);return Q(V3,this.t("agenda.empty.title"),this.t(V.length?"agenda.empty.try":"agenda.empty.hint"),J1(this.t("chat.suggestions"),V,L=>this.composer?.offer(L)))}async change({promise_id:C,time:V},L){if(this.busy)return"";let r="";return await this.act(async()=>{let t={...L,promise_id:C,time:V,language:this.hass.language},{changed:M,text:i}=await this.ask("agenda/change",t);M?this.said=i:r=i}),await this.updateComplete,document.activeElement===document.body&&this.renderRoot.querySelector(".days")?.focus({preventScroll:!0}),r}};C2.styles=[k.styles,A2,S`
      .badge { --hue: var(--moss); }
      .days { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; }
      .days:focus-visible { outline: none; }
      .days > button { justify-self: center; }
      section + section, .days > button + section { padding-top: 12px; border-top: 1px solid var(--line); }
      h3 { margin-bottom: 2px; }
      @container (min-width: 600px) {
        section { display: grid; grid-template-columns: 170px minmax(0, 1fr); gap: 16px; }
        h3 { margin-top: 6px; }
      }
      .empty { padding-block: 8px; }
      .empty .replies { justify-content: center; }
      [role="status"]:has(> .said) { position: sticky; bottom: 16px; }
      [role="status"]:not(.empty, :has(> .said)) { position: absolute; }
      .said {
        padding: 4px 4px 4px 14px; border-radius: 16px 16px 16px 4px;
        background: linear-gradient(var(--speech), var(--speech)), var(--surface);
      }
    `],p([h()],C2.prototype,"unfolded",2),p([h()],C2.prototype,"said",2),p([x1("tomte-agenda-composer")],C2.prototype,"composer",2);Y("agenda",C2,[{name:"days",selector:{number:{min:d2.min,max:d2.max,mode:"box"}},default:d2.usual}])});var w5,Y7=l(()=>{M1();u1();P2();w5=C1(class extends X{constructor(){super(...arguments),this.key=d}render(e,H){return this.key=e,H}update(e,[H,C]){return H!==this.key&&(o2(e),this.key=H),C}})});var f3=l(()=>{Y7()});var J7,F6,z,C4=l(()=>{M1();u1();J7="important",F6=" !"+J7,z=C1(class extends X{constructor(e){if(super(e),e.type!==G.ATTRIBUTE||e.name!=="style"||e.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(e){return Object.keys(e).reduce((H,C)=>{let V=e[C];return V==null?H:H+`${C=C.includes("-")?C:C.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,"-$&").toLowerCase()}:${V};`},"")}update(e,[H]){let{style:C}=e.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(H)),this.render(H);for(let V of this.ft)H[V]==null&&(this.ft.delete(V),V.includes("-")?C.removeProperty(V):C[V]=null);for(let V in H){let L=H[V];if(L!=null){this.ft.add(V);let r=typeof L=="string"&&L.endsWith(F6);V.includes("-")||r?C.setProperty(V,r?L.slice(0,-11):L,r?J7:""):C[V]=L}}return N}})});var m2=l(()=>{C4()});function H4({pictures:e,entries:H}){let C=e.map(V=>({id:V.id,time:V.time,picture:V,entries:[]}));for(let V of[...H].sort((L,r)=>Number(L.private)-Number(r.private))){let L=t=>Math.abs(Date.parse(t.time)-Date.parse(V.time)),[r]=C.filter(t=>L(t)<E6&&t.entries.every(M=>M.private!==V.private)).sort((t,M)=>L(t)-L(M));r?r.entries.push(V):C.push({id:V.id,time:V.time,entries:[V]})}return C.sort((V,L)=>Date.parse(L.time)-Date.parse(V.time))}function V4(e){let H=C=>C.replace(/\\([\\`*_[\]<>#|~])/g,"$1");return e.split(`

`).filter(C=>!C.startsWith("# ")).map(C=>C.startsWith("- ")?a`<ul>${C.split(/^- /m).slice(1).map(V=>a`<li>${H(V)}</li>`)}</ul>`:a`<p>${H(C)}</p>`)}var E6,L4=l(()=>{"use strict";w();E6=3*36e5});var e4,R1,r4=l(()=>{"use strict";P();w();B();U();R();e4=Promise.resolve(),R1=class extends O{constructor(){super(...arguments);this.size="picture";this.failed=!1}connectedCallback(){super.connectedCallback(),this.requestUpdate("picture")}disconnectedCallback(){super.disconnectedCallback(),this.wanted=void 0,this.show(void 0)}willUpdate(C){super.willUpdate(C);let V=`/api/tomte/dreams/${this.picture.id}/${this.size}?generated=${this.picture.generated}`;!this.isConnected||V===this.wanted&&!(this.failed&&C.has("picture"))||(this.wanted=V,this.failed=!1,this.show(void 0),this.size==="picture"?this.fetch(V):e4=e4.then(()=>this.fetch(V)))}async fetch(C){if(C!==this.wanted)return;let V=await this.hass.fetchWithAuth(C).then(L=>L.ok?L.blob():void 0).catch(()=>{});C===this.wanted&&(this.failed=!V,this.show(V))}show(C){this.url&&URL.revokeObjectURL(this.url),this.url=C&&URL.createObjectURL(C)}render(){if(this.url)return a`<img src=${this.url} alt=${this.size==="picture"?this.picture.title:""} />`;let C=y(this.failed?h0:M0);return this.size==="thumbnail"?C:a`<p class="row">${C}${this.t(this.failed?"common.failed":"dream.painting")}</p>`}};R1.styles=[O.styles,S`
      :host { display: grid; place-items: center; aspect-ratio: 3 / 2; overflow: hidden; background: var(--well); color: var(--muted); }
      .icon { opacity: 0.4; }
      img { width: 100%; height: 100%; min-height: 0; object-fit: contain; animation: appear 0.4s; }
      @keyframes appear { from { opacity: 0; } }
    `],p([f({attribute:!1})],R1.prototype,"picture",2),p([f()],R1.prototype,"size",2),p([h()],R1.prototype,"url",2),p([h()],R1.prototype,"failed",2);customElements.define("tomte-dream-painting",R1)});var t4,M4=l(()=>{"use strict";t4=["lovely","funny","puzzling","gloomy"]});var D6,y3,$1,i4=l(()=>{"use strict";P();w();B();U();R();M4();D6=300,y3={lovely:L5,funny:s0,puzzling:x0,gloomy:I0},$1=class extends O{constructor(){super(...arguments);this.busy=!1;this.shared=!1}async submit(C){C.preventDefault();let V=String(new FormData(C.target).get("text")).trim()||void 0;await this.send({feeling:this.feeling,text:V,shared:this.shared})&&this.choose(void 0)}choose(C){this.feeling=C===this.feeling?void 0:C,this.feeling||(this.shared=!1)}render(){return a`<form @submit=${this.submit}>
      <div class="feelings" role="group" aria-label=${this.t("dream.strikes")}>
        ${t4.map(C=>a`<button type="button" aria-pressed=${C===this.feeling} @click=${()=>this.choose(C)}>
              ${y(y3[C])}${this.t(`dream.feelings.${C}`)}
            </button>`)}
      </div>
      ${this.feeling?this.details():d}
    </form>`}details(){let C=this.t("dream.words");return a`<input name="text" maxlength=${D6} autocomplete="off" placeholder=${C} aria-label=${C} />
      ${g5(this.t("dream.share"),this.t("dream.share_hint"),this.shared,V=>{this.shared=V})}
      <div class="buttons"><button class="filled" ?disabled=${this.busy}>${this.t("dream.send")}</button></div>`}};$1.styles=[O.styles,S`
      form { display: grid; gap: 10px; }
      .feelings { display: grid; grid-template-columns: repeat(4, auto); gap: 6px; }
      .feelings button {
        flex-direction: column; gap: 2px; padding: 8px 4px; border-radius: var(--radius); background: var(--well);
        color: var(--muted); font-size: 0.88em; font-weight: 400;
      }
      .feelings :is(:hover, [aria-pressed="true"]) { color: var(--dusk); }
      .feelings [aria-pressed="true"] { background: color-mix(in srgb, var(--dusk) 18%, transparent); }
    `],p([f({attribute:!1})],$1.prototype,"send",2),p([f({type:Boolean})],$1.prototype,"busy",2),p([h()],$1.prototype,"feeling",2),p([h()],$1.prototype,"shared",2);customElements.define("tomte-dream-reaction",$1)});var o4,a4=l(()=>{"use strict";w();o4=S`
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
`});var A4,n4,H2,d4=l(()=>{"use strict";P();w();B();f3();F2();k1();m2();L1();R();P1();L4();r4();i4();a4();A4=7,n4=30,H2=class extends k{constructor(){super(...arguments);this.topic="dream";this.icon=S2}get nights(){return Math.min(n4,Math.max(1,Math.round(Number(this.config.nights)||A4)))}disconnectedCallback(){super.disconnectedCallback(),this.chosen=void 0}load(){return this.ask("dream/read",{limit:this.nights})}actions(){if(this.dreaming===null)return d;let C=this.format.percent(this.dreaming);return a`<span class="chip" role="status">${this.t("dream.dreaming",{share:C})}</span>`}content(C){let V=this.config.journal===!1,L=H4(C).filter(i=>i.picture||!V).slice(0,this.nights),r=L.find(({id:i})=>i===this.chosen)??L[0];if(!r){let i=Q(S2,this.t("dream.empty"),this.t("dream.empty_hint"));return a`${i}${C.nights.length&&!V?this.footer(C):d}`}let{picture:t}=r,M=a`${this.figure(r)}${L.length>1?this.strip(L,r):d}`;return V?M:a`<div class="spread">
        <div class="side">${M}</div>
        <div class="side">
          ${t?this.symbols(t):d}
          ${r.entries.length?a`<section><h3>${this.t("dream.journal")}</h3>${r.entries.map(i=>this.entry(i))}</section>`:d}
          ${t?this.remarks(t):d}
        </div>
      </div>
      ${this.footer(C)}`}figure({picture:C,time:V}){let L=this.format.date(V);return C?a`<figure>
      <tomte-dream-painting .hass=${this.hass} .picture=${C}></tomte-dream-painting>
      <figcaption>
        <strong>${C.title}</strong>
        <small>${C.generated?`${L} · ${this.t("dream.generated")}`:L}</small>
      </figcaption>
    </figure>`:a`<p>${L}<small>${this.t("dream.no_picture")}</small></p>`}strip(C,V){let L=r=>{let t=this.format.of(r.time,{day:"numeric",month:"short"}),M=()=>{this.chosen=r===C[0]?void 0:r.id};return a`<button aria-current=${r===V} title=${r.picture?.title??t} @click=${M}>
        ${r.picture?a`<tomte-dream-painting size="thumbnail" .hass=${this.hass} .picture=${r.picture}></tomte-dream-painting>`:a`<span class="blank">${y(b0)}</span>`}
        ${t}
      </button>`};return a`<nav aria-label=${this.t("dream.gallery")}>${W(C,({id:r})=>r,L)}</nav>`}symbols({symbols:C}){let V=[...new Set(C.flatMap(({meaning:r})=>r??[]))];if(!V.length)return d;let L=r=>C.filter(t=>t.meaning===r).map(({symbol:t})=>this.t(`dream.symbols.${t}`));return a`<section>
      <h3>${this.t("dream.meanings")}</h3>
      <dl>${V.map(r=>a`<dt>${L(r).join(`
`)}</dt><dd>${r}</dd>`)}</dl>
    </section>`}entry(C){let V=()=>{this.correcting=C.id};return a`<article class="entry">
      ${C.private?a`<div>${this.privacy()}</div>`:d}
      ${V4(C.text)}
      ${C.corrections.map(({text:L})=>a`<blockquote><small>${this.t("dream.correction")}</small>${L}</blockquote>`)}
      ${this.correcting===C.id?this.correction(C):a`<div class="buttons"><button @click=${V}>${this.t("dream.correct")}</button></div>`}
    </article>`}correction(C){let V=()=>{this.correcting=void 0},L=async t=>{t.preventDefault();let M=new FormData(t.target).get("text");await this.act(()=>this.ask("dream/correct",{entry_id:C.id,text:M}))&&V()},r=this.t("dream.what_is_true");return a`<form class="correcting" @submit=${L}>
      <textarea name="text" rows="2" required ${T1(Y1)} placeholder=${r} aria-label=${r}></textarea>
      ${C.private?d:a`<small>${this.t("dream.correction_hint")}</small>`}
      <div class="buttons">
        <button type="button" @click=${V}>${this.t("common.cancel")}</button>
        <button class="tonal" ?disabled=${this.busy}>${this.t("common.save")}</button>
      </div>
    </form>`}remarks({id:C,reactions:V,opinions:L}){let r=t=>this.act(()=>this.ask("dream/react",{picture_id:C,...t}));return a`<section>
      <h3>${this.t("dream.strikes")}</h3>
      <div class="remarks">
        ${V.map(({feeling:t,text:M,...i})=>a`<p class="reaction">
              ${t?y(y3[t]??""):d}
              <span class="grow">${M||this.t(`dream.feelings.${t}`)}</span>
              ${i.private?a`<span>${this.privacy()}</span>`:d}
            </p>`)}
        ${L.map(t=>a`<blockquote>
              <small>${this.t(t.looked?"dream.opinion_looked":"dream.opinion")}</small>
              ${t.text} ${t.private?this.privacy():d}
            </blockquote>`)}
      </div>
      ${w5(C,a`<tomte-dream-reaction .hass=${this.hass} .send=${r} .busy=${this.busy}></tomte-dream-reaction>`)}
    </section>`}privacy(){return a`<span class="chip">${y(n1)}${this.t("common.private")}</span>`}footer({regeneration:C,nights:[V]}){let L=M=>()=>{this.undoing=M},r=()=>{this.undoing=void 0,this.act(()=>this.ask("dream/undo"))},t=V&&!V.undone&&this.hass.user.is_admin&&this.dreaming===null;return a`<footer>
      <span class="score" style=${z({"--share":`${(C??0)*100}%`})}>
        ${C===null?"–":this.format.percent(C)}
      </span>
      <p class="grow">${this.t("dream.score")}<small>${this.t(C===null?"dream.score_unknown":"dream.score_hint")}</small></p>
      ${V?.undone?a`<span class="chip">${this.t("dream.undone")}</span>`:d}
      ${t?this.undoing===V.id?V1(this.t("dream.undo_question",{date:this.format.date(V.time)}),[this.t("common.undo"),r],[this.t("dream.keep"),L()]):a`<button ?disabled=${this.busy} @click=${L(V.id)}>${this.t("dream.undo")}</button>`:d}
    </footer>`}};H2.styles=[k.styles,o4],p([h()],H2.prototype,"chosen",2),p([h()],H2.prototype,"correcting",2),p([h()],H2.prototype,"undoing",2);Y("dream",H2,[{name:"nights",selector:{number:{min:1,max:n4,mode:"box"}},default:A4},{name:"journal",selector:{boolean:{}},default:!0}])});var H1,V2,s2=l(()=>{"use strict";H1=e=>e.id===e.cluster,V2=e=>e.cluster??(e.kind==="saved"||e.kind==="taught"?`:${e.kind}`:":loose")});function m4(e,H,C){let V=C?[C.star,...C.why,...C.links.map(i=>i.star)]:[],L=new Set(e.stars.map(i=>i.id)),r=new Map([...H,...V].filter(i=>!L.has(i.id)).map(i=>[i.id,i])),t=i=>e.stars[i].id,M=e.links.map(([i,,o])=>[t(i),t(o)]);for(let{star:i}of C?.links??[])C&&(r.has(i.id)||r.has(C.star.id))&&M.push([C.star.id,i.id]);return{stars:[...e.stars,...r.values()],links:M}}function s4(e,H,C){if(!C)return{lit:H&&new Set(H.map(t=>t.id)),trail:[]};let V=[C.star,...C.why].map(t=>t.id),r=[...H1(C.star)?e.stars.filter(t=>V2(t)===C.star.id):[],...C.links.map(t=>t.star)].map(t=>t.id);return{lit:new Set([...V,...r]),trail:V}}function p4(e,H,C){let V=M=>M.normalize("NFKD").replace(/\p{M}/gu,"").toLowerCase(),[L,r]=[V(H),new Map(C.map(M=>[M.id,M]))],t=e.stars.filter(M=>V(M.name).includes(L)).sort((M,i)=>i.weight-M.weight).slice(0,_6).map(M=>r.get(M.id)??{...M,text:""});return[...new Set([...t,...C])]}var _6,l4=l(()=>{"use strict";s2();_6=20});var N6,O3,T5,b3=l(()=>{"use strict";w();N6=["archived","faded","private","pinned"],O3=(e,H)=>{let C=e.kind==="scar"||e.kind==="taught"?e.kind:"",V=N6.filter(L=>e[L]).join(" ");return a`<i class="mark ${C} ${V}" style="--hue: var(--${H.of(e)})"></i>`},T5=(e,H,C,V)=>a`<button class="star" type="button" @click=${V}>
    ${O3(e,H)}
    <span class="grow">${e.name}${C?a`<small>${C}</small>`:d}</span>
  </button>`});var k3,v4,x4,u4,c4,P5=l(()=>{"use strict";w();k3=S`
  :host {
    --clay: #b9713f; --teal: #1d968c; --orchid: #9a58bd; --olive: #82922b; --sky: #4a7fdb; --rose: #d9626f;
    --stone: #7d8794;
  }
  :host([dark]) {
    --clay: #dfa578; --teal: #58cfc2; --orchid: #c99ae8; --olive: #bccb68; --sky: #86aef7; --rose: #f59aa2;
    --stone: #a3adba;
  }
`,v4=S`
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
`,x4=[k3,S`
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
  `],u4=[k3,v4,S`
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
  `],c4=[k3,v4,S`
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
  `]});var I6,W6,Z4,U6,m1,h4=l(()=>{"use strict";P();w();B();F2();U();R();b3();P5();I6=60,W6=4e3,Z4=["saved","said","seen"],U6={correct:k0,pin:r3,unpin:w0,share:V0,forget:m0},m1=class extends O{constructor(){super(...arguments);this.busy=!1}focus(){this.renderRoot.querySelector(".name")?.focus({preventScroll:!0})}reveal(){this.renderRoot.querySelector(".top")?.scrollIntoView({block:"nearest"})}willUpdate(C){super.willUpdate(C);let V=C.get("detail");V&&V.star.id!==this.detail.star.id&&(this.asking=void 0)}render(){let{star:C,text:V,why:L,sources:r,source_count:t}=this.detail,M=this.detail.links.filter(n=>n.star.id!==L[0]?.id),i=Z4.includes(C.kind),o=C.kind==="taught"||!i&&V===C.name,A=n=>!i&&n.text!==V;return a`<div class="row top">
        ${O3(C,this.palette)}
        <h3 class="name grow" tabindex="-1">${i?this.t(`memory.kind.${C.kind}`):C.name}</h3>
        ${F(t1,this.t("common.close"),()=>this.choose(null))}
      </div>
      <div>
        ${o?d:a`<p class="words">${V}</p>`}
        <div class="chips">${this.chips(i)}</div>
      </div>
      ${C.subject?a`<p class="muted">${this.t("memory.subject")}</p>`:this.deeds()}
      ${this.section("why",L.length,()=>a`<ol class="why">${L.map(n=>this.row(n,""))}</ol>`)}
      ${this.section("source",r.length,()=>a`${r.map(n=>this.source(n,A(n)))}
          ${t>r.length?a`<small>${this.t("memory.more_sources",{count:t-r.length})}</small>`:d}`)}
      ${this.section("links",M.length,()=>a`<ul>${M.map(n=>this.row(n.star,this.t(`memory.${n.outgoing?"to":"from"}.${n.relation}`)))}</ul>`)}`}chips(C){let{star:V,guess:L,until:r}=this.detail,t=(M,i)=>a`<span class="chip">${i&&y(i)}${M}</span>`;return[!C&&t(this.t(`memory.kind.${V.kind}`)),V.private?t(this.t("common.private"),n1):t(this.t("memory.household")),L&&t(this.t("memory.guess")),V.pinned&&t(this.t("memory.marks.pinned"),r3),V.faded&&!V.archived&&t(this.t("memory.marks.faded")),V.archived&&t(r?this.t("memory.until",{date:this.format.date(r)}):this.t("memory.marks.archived"))].filter(Boolean)}section(C,V,L){return V?a`<section><h3>${this.t(`memory.${C}`)}</h3>${L()}</section>`:d}row(C,V){return a`<li>${T5(C,this.palette,V,()=>this.choose(C.id))}</li>`}source({text:C,time:V,speaker:L,origin:r,title:t},M){let i=r==="outside"?t??this.t("memory.kind.taught"):L??this.t("memory.someone");return a`<figure style="--hue: var(--${this.palette.of(this.detail.star)})">
      ${M?a`<blockquote>${C}</blockquote>`:d}
      <figcaption><small>${i} · ${this.format.date(V)}, ${this.format.time(V)}</small></figcaption>
    </figure>`}deeds(){let{star:C,may:V}=this.detail,L=()=>{this.asking=void 0,this.focus()},r=async(M,i)=>{!this.busy&&await this.change(M,i)&&L()},t=this.asking;if(t==="correct")return this.form(M=>r(t,M),L);if(t){let M=t==="share"&&C.kind==="taught"?"share_text":t;return V1(this.t(`memory.ask.${M}`),[this.t(`memory.do.${t}`),()=>r(t)],[this.t("common.cancel"),L])}return a`<div class="deeds">
      ${V.map(M=>{let i=M==="pin"&&C.pinned?"unpin":M;return a`<button type="button" class=${M==="forget"?"danger":""} @click=${()=>{M==="pin"?r(M,{pinned:!C.pinned}):this.asking=M}}>
          ${y(U6[i])}${this.t(`memory.do.${i}`)}
        </button>`})}
    </div>`}form(C,V){let{star:L,text:r}=this.detail;return a`<form @submit=${M=>{M.preventDefault(),C(Object.fromEntries(new FormData(M.target)))}} @keydown=${M=>M.key==="Escape"&&V()}>
      <label>
        <small>${this.t("memory.form.text")}</small>
        <textarea name="text" rows="3" required maxlength=${W6} .value=${r} ${T1(Y1)}></textarea>
      </label>
      ${Z4.includes(L.kind)?d:a`<label>
              <small>${this.t("memory.form.name")}</small>
              <input name="name" maxlength=${I6} .value=${L.name===r?"":L.name} />
            </label>`}
      <small>${this.t(L.private?"memory.form.private":"memory.form.household")}</small>
      <div class="buttons">
        <button type="button" @click=${V}>${this.t("common.cancel")}</button>
        <button class="filled" ?disabled=${this.busy}>${this.t("common.save")}</button>
      </div>
    </form>`}};m1.styles=[O.styles,u4],p([f({attribute:!1})],m1.prototype,"detail",2),p([f({attribute:!1})],m1.prototype,"palette",2),p([f({attribute:!1})],m1.prototype,"busy",2),p([f({attribute:!1})],m1.prototype,"change",2),p([f({attribute:!1})],m1.prototype,"choose",2),p([h()],m1.prototype,"asking",2);customElements.define("tomte-memory-detail",m1)});var S4,g4,B5,f4=l(()=>{"use strict";s2();S4=["lake","amber","berry","moss","dusk","clay","teal","orchid","olive","sky","rose"],g4={":saved":"amber",":taught":"dusk",":loose":"stone"},B5=class{constructor(){this.hues=new Map}meet(H){let C=H.filter(H1).sort((V,L)=>L.weight-V.weight||V.id.localeCompare(L.id));for(let V of C)this.ofGroup(V.id)}of(H){return H.kind==="scar"?"ember":this.ofGroup(V2(H))}ofGroup(H){let C=g4[H]??this.hues.get(H)??S4[this.hues.size%S4.length];return H in g4||this.hues.set(H,C),C}}});function w3(e,H,C=32){if(!e.length)return{x:0,y:0,zoom:1};let[V,L]=[e.map(n=>n.x),e.map(n=>n.y)],[r,t,M,i]=[Math.min(...V),Math.max(...V),Math.min(...L),Math.max(...L)],o=(n,m)=>Math.max(n-2*C,n/2)/m,A=Math.min(2.2,o(H.width,t-r),o(H.height,i-M));return{x:(r+t)/2,y:(M+i)/2,zoom:A}}function y4(e,H,C=0,V=0){let L=1/e.zoom-1/H;return{x:e.x+C*L,y:e.y+V*L,zoom:H}}function O4(e,H,C){let V=Math.hypot(H.x-e.x,H.y-e.y)*H.zoom;return C>=1||V<.5&&Math.abs(H.zoom/e.zoom-1)<.002?H:{x:e.x+(H.x-e.x)*C,y:e.y+(H.y-e.y)*C,zoom:e.zoom*(H.zoom/e.zoom)**C}}function b4(e,H,[C,V]){return T3(e,({x:r,y:t})=>{let M=(r-H.x)*C+(t-H.y)*V;return M>0?M+2*Math.abs((r-H.x)*V-(t-H.y)*C):1/0},1/0)}function T3(e,H,C){let[V,L]=[void 0,C];for(let r of e){let t=H(r);t<L&&([V,L]=[r,t])}return V}var k4=l(()=>{"use strict"});function w4(e,H){let C=new Map,V=0,L=r=>{let t=e.getBoundingClientRect();return[r.clientX-t.x-t.width/2,r.clientY-t.y-t.height/2]};e.addEventListener("pointerdown",r=>{r.button||(e.setPointerCapture(r.pointerId),C.set(r.pointerId,L(r)),V=C.size>1?1/0:0)}),e.addEventListener("pointermove",r=>{let[t,M]=L(r),i=C.get(r.pointerId);if(!i)return H.hover([t,M]);let o=[...C.values()].find(A=>A!==i);if(C.set(r.pointerId,[t,M]),V+=Math.hypot(t-i[0],M-i[1]),o){let A=(n,m)=>Math.hypot(n-o[0],m-o[1])||1;H.zoom(A(t,M)/A(...i),(t+o[0])/2,(M+o[1])/2)}V>6&&H.pan((t-i[0])/C.size,(M-i[1])/C.size)}),e.addEventListener("pointerup",r=>{C.delete(r.pointerId)&&V<=6&&H.tap(...L(r),r.pointerType==="touch")}),e.addEventListener("pointercancel",r=>C.delete(r.pointerId)),e.addEventListener("pointerleave",()=>H.hover()),e.addEventListener("wheel",r=>{!r.ctrlKey&&!r.metaKey||(r.preventDefault(),H.zoom(Math.exp(-Math.max(-40,Math.min(40,r.deltaY))/120),...L(r)))},{passive:!1})}var T4=l(()=>{"use strict"});function z6(e){let H=+this._x.call(null,e),C=+this._y.call(null,e);return B4(this.cover(H,C),H,C,e)}function B4(e,H,C,V){if(isNaN(H)||isNaN(C))return e;var L,r=e._root,t={data:V},M=e._x0,i=e._y0,o=e._x1,A=e._y1,n,m,s,c,x,v,u,g;if(!r)return e._root=t,e;for(;r.length;)if((x=H>=(n=(M+o)/2))?M=n:o=n,(v=C>=(m=(i+A)/2))?i=m:A=m,L=r,!(r=r[u=v<<1|x]))return L[u]=t,e;if(s=+e._x.call(null,r.data),c=+e._y.call(null,r.data),H===s&&C===c)return t.next=r,L?L[u]=t:e._root=t,e;do L=L?L[u]=new Array(4):e._root=new Array(4),(x=H>=(n=(M+o)/2))?M=n:o=n,(v=C>=(m=(i+A)/2))?i=m:A=m;while((u=v<<1|x)===(g=(c>=m)<<1|s>=n));return L[g]=r,L[u]=t,e}function G6(e){Array.isArray(e)||(e=Array.from(e));let H=e.length,C=new Float64Array(H),V=new Float64Array(H),L=1/0,r=L,t=-L,M=t;for(let i=0,o,A,n;i<H;++i){if(isNaN(A=+this._x.call(null,o=e[i]))||isNaN(n=+this._y.call(null,o))){C[i]=NaN;continue}C[i]=A,V[i]=n,A<L&&(L=A),A>t&&(t=A),n<r&&(r=n),n>M&&(M=n)}if(L>t||r>M)return this;this.cover(L,r).cover(t,M);for(let i=0;i<H;++i)B4(this,C[i],V[i],e[i]);return this}function Q6(e,H){if(isNaN(e=+e)||isNaN(H=+H))return this;var C=this._x0,V=this._y0,L=this._x1,r=this._y1;if(isNaN(C))L=(C=Math.floor(e))+1,r=(V=Math.floor(H))+1;else{for(var t=L-C||1,M=this._root,i,o;C>e||e>=L||V>H||H>=r;)switch(o=(H<V)<<1|e<C,i=new Array(4),i[o]=M,M=i,t*=2,o){case 0:L=C+t,r=V+t;break;case 1:C=L-t,r=V+t;break;case 2:L=C+t,V=r-t;break;case 3:C=L-t,V=r-t;break}this._root&&this._root.length&&(this._root=M)}return this._x0=C,this._y0=V,this._x1=L,this._y1=r,this}function q6(){var e=[];return this.visit(function(H){if(!H.length)do e.push(H.data);while(H=H.next)}),e}function j6(e){return arguments.length?this.cover(+e[0][0],+e[0][1]).cover(+e[1][0],+e[1][1]):isNaN(this._x0)?void 0:[[this._x0,this._y0],[this._x1,this._y1]]}function q(e,H,C,V,L){this.node=e,this.x0=H,this.y0=C,this.x1=V,this.y1=L}function K6(e,H,C){var V,L=this._x0,r=this._y0,t,M,i,o,A=this._x1,n=this._y1,m=[],s=this._root,c,x;for(s&&m.push(new q(s,L,r,A,n)),C==null?C=1/0:(L=e-C,r=H-C,A=e+C,n=H+C,C*=C);c=m.pop();)if(!(!(s=c.node)||(t=c.x0)>A||(M=c.y0)>n||(i=c.x1)<L||(o=c.y1)<r))if(s.length){var v=(t+i)/2,u=(M+o)/2;m.push(new q(s[3],v,u,i,o),new q(s[2],t,u,v,o),new q(s[1],v,M,i,u),new q(s[0],t,M,v,u)),(x=(H>=u)<<1|e>=v)&&(c=m[m.length-1],m[m.length-1]=m[m.length-1-x],m[m.length-1-x]=c)}else{var g=e-+this._x.call(null,s.data),b=H-+this._y.call(null,s.data),Z=g*g+b*b;if(Z<C){var T=Math.sqrt(C=Z);L=e-T,r=H-T,A=e+T,n=H+T,V=s.data}}return V}function X6(e){if(isNaN(A=+this._x.call(null,e))||isNaN(n=+this._y.call(null,e)))return this;var H,C=this._root,V,L,r,t=this._x0,M=this._y0,i=this._x1,o=this._y1,A,n,m,s,c,x,v,u;if(!C)return this;if(C.length)for(;;){if((c=A>=(m=(t+i)/2))?t=m:i=m,(x=n>=(s=(M+o)/2))?M=s:o=s,H=C,!(C=C[v=x<<1|c]))return this;if(!C.length)break;(H[v+1&3]||H[v+2&3]||H[v+3&3])&&(V=H,u=v)}for(;C.data!==e;)if(L=C,!(C=C.next))return this;return(r=C.next)&&delete C.next,L?(r?L.next=r:delete L.next,this):H?(r?H[v]=r:delete H[v],(C=H[0]||H[1]||H[2]||H[3])&&C===(H[3]||H[2]||H[1]||H[0])&&!C.length&&(V?V[u]=C:this._root=C),this):(this._root=r,this)}function Y6(e){for(var H=0,C=e.length;H<C;++H)this.remove(e[H]);return this}function J6(){return this._root}function C8(){var e=0;return this.visit(function(H){if(!H.length)do++e;while(H=H.next)}),e}function H8(e){var H=[],C,V=this._root,L,r,t,M,i;for(V&&H.push(new q(V,this._x0,this._y0,this._x1,this._y1));C=H.pop();)if(!e(V=C.node,r=C.x0,t=C.y0,M=C.x1,i=C.y1)&&V.length){var o=(r+M)/2,A=(t+i)/2;(L=V[3])&&H.push(new q(L,o,A,M,i)),(L=V[2])&&H.push(new q(L,r,A,o,i)),(L=V[1])&&H.push(new q(L,o,t,M,A)),(L=V[0])&&H.push(new q(L,r,t,o,A))}return this}function V8(e){var H=[],C=[],V;for(this._root&&H.push(new q(this._root,this._x0,this._y0,this._x1,this._y1));V=H.pop();){var L=V.node;if(L.length){var r,t=V.x0,M=V.y0,i=V.x1,o=V.y1,A=(t+i)/2,n=(M+o)/2;(r=L[0])&&H.push(new q(r,t,M,A,n)),(r=L[1])&&H.push(new q(r,A,M,i,n)),(r=L[2])&&H.push(new q(r,t,n,A,o)),(r=L[3])&&H.push(new q(r,A,n,i,o))}C.push(V)}for(;V=C.pop();)e(V.node,V.x0,V.y0,V.x1,V.y1);return this}function L8(e){return e[0]}function e8(e){return arguments.length?(this._x=e,this):this._x}function r8(e){return e[1]}function t8(e){return arguments.length?(this._y=e,this):this._y}function R5(e,H,C){var V=new P3(H??L8,C??r8,NaN,NaN,NaN,NaN);return e==null?V:V.addAll(e)}function P3(e,H,C,V,L,r){this._x=e,this._y=H,this._x0=C,this._y0=V,this._x1=L,this._y1=r,this._root=void 0}function P4(e){for(var H={data:e.data},C=H;e=e.next;)C=C.next={data:e.data};return H}var j,R4=l(()=>{j=R5.prototype=P3.prototype;j.copy=function(){var e=new P3(this._x,this._y,this._x0,this._y0,this._x1,this._y1),H=this._root,C,V;if(!H)return e;if(!H.length)return e._root=P4(H),e;for(C=[{source:H,target:e._root=new Array(4)}];H=C.pop();)for(var L=0;L<4;++L)(V=H.source[L])&&(V.length?C.push({source:V,target:H.target[L]=new Array(4)}):H.target[L]=P4(V));return e};j.add=z6;j.addAll=G6;j.cover=Q6;j.data=q6;j.extent=j6;j.find=K6;j.remove=X6;j.removeAll=Y6;j.root=J6;j.size=C8;j.visit=H8;j.visitAfter=V8;j.x=e8;j.y=t8});function B3(){for(var e=0,H=arguments.length,C={},V;e<H;++e){if(!(V=arguments[e]+"")||V in C||/[\s.]/.test(V))throw new Error("illegal type: "+V);C[V]=[]}return new $5(C)}function $5(e){this._=e}function i8(e,H){return e.trim().split(/^|\s+/).map(function(C){var V="",L=C.indexOf(".");if(L>=0&&(V=C.slice(L+1),C=C.slice(0,L)),C&&!H.hasOwnProperty(C))throw new Error("unknown type: "+C);return{type:C,name:V}})}function o8(e,H){for(var C=0,V=e.length,L;C<V;++C)if((L=e[C]).name===H)return L.value}function $4(e,H,C){for(var V=0,L=e.length;V<L;++V)if(e[V].name===H){e[V]=M8,e=e.slice(0,V).concat(e.slice(V+1));break}return C!=null&&e.push({name:H,value:C}),e}var M8,F4=l(()=>{M8={value:()=>{}};$5.prototype=B3.prototype={constructor:$5,on:function(e,H){var C=this._,V=i8(e+"",C),L,r=-1,t=V.length;if(arguments.length<2){for(;++r<t;)if((L=(e=V[r]).type)&&(L=o8(C[L],e.name)))return L;return}if(H!=null&&typeof H!="function")throw new Error("invalid callback: "+H);for(;++r<t;)if(L=(e=V[r]).type)C[L]=$4(C[L],e.name,H);else if(H==null)for(L in C)C[L]=$4(C[L],e.name,null);return this},copy:function(){var e={},H=this._;for(var C in H)e[C]=H[C].slice();return new $5(e)},call:function(e,H){if((L=arguments.length-2)>0)for(var C=new Array(L),V=0,L,r;V<L;++V)C[V]=arguments[V+2];if(!this._.hasOwnProperty(e))throw new Error("unknown type: "+e);for(r=this._[e],V=0,L=r.length;V<L;++V)r[V].value.apply(H,C)},apply:function(e,H,C){if(!this._.hasOwnProperty(e))throw new Error("unknown type: "+e);for(var V=this._[e],L=0,r=V.length;L<r;++L)V[L].value.apply(H,C)}}});function N4(){return L2||(_4(a8),L2=N2.now()+D5)}function a8(){L2=0}function R3(){this._call=this._time=this._next=null}function F3(e,H,C){var V=new R3;return V.restart(e,H,C),V}function A8(){N4(),++p2;for(var e=F5,H;e;)(H=L2-e._time)>=0&&e._call.call(void 0,H),e=e._next;--p2}function E4(){L2=(E5=N2.now())+D5,p2=D2=0;try{A8()}finally{p2=0,d8(),L2=0}}function n8(){var e=N2.now(),H=e-E5;H>D4&&(D5-=H,E5=e)}function d8(){for(var e,H=F5,C,V=1/0;H;)H._call?(V>H._time&&(V=H._time),e=H,H=H._next):(C=H._next,H._next=null,H=e?e._next=C:F5=C);_2=e,$3(V)}function $3(e){if(!p2){D2&&(D2=clearTimeout(D2));var H=e-L2;H>24?(e<1/0&&(D2=setTimeout(E4,Math.ceil(e-N2.now()-D5)+1)),E2&&(E2=clearInterval(E2))):(E2||(E5=N2.now(),E2=setInterval(n8,D4)),p2=1,_4(E4))}}var p2,D2,E2,D4,F5,_2,E5,L2,D5,N2,_4,I4=l(()=>{p2=0,D2=0,E2=0,D4=1e3,E5=0,L2=0,D5=0,N2=typeof performance=="object"&&performance.now?performance:Date,_4=typeof window=="object"&&window.requestAnimationFrame?window.requestAnimationFrame.bind(window):function(e){setTimeout(e,17)};R3.prototype=F3.prototype={constructor:R3,restart:function(e,H,C){if(typeof e!="function")throw new TypeError("callback is not a function");C=(C==null?N4():+C)+(H==null?0:+H),!this._next&&_2!==this&&(_2?_2._next=this:F5=this,_2=this),this._call=e,this._time=C,$3()},stop:function(){this._call&&(this._call=null,this._time=1/0,$3())}}});function K(e){return function(){return e}}function F1(e){return(e()-.5)*1e-6}function m8(e){return e.x+e.vx}function s8(e){return e.y+e.vy}function E3(e){var H,C,V,L=1,r=1;typeof e!="function"&&(e=K(e==null?1:+e));function t(){for(var o,A=H.length,n,m,s,c,x,v,u=0;u<r;++u)for(n=R5(H,m8,s8).visitAfter(M),o=0;o<A;++o)m=H[o],x=C[m.index],v=x*x,s=m.x+m.vx,c=m.y+m.vy,n.visit(g);function g(b,Z,T,E,J){var D=b.data,r1=b.r,_=x+r1;if(D){if(D.index>m.index){var g1=s-D.x-D.vx,f1=c-D.y-D.vy,p1=g1*g1+f1*f1;p1<_*_&&(g1===0&&(g1=F1(V),p1+=g1*g1),f1===0&&(f1=F1(V),p1+=f1*f1),p1=(_-(p1=Math.sqrt(p1)))/p1*L,m.vx+=(g1*=p1)*(_=(r1*=r1)/(v+r1)),m.vy+=(f1*=p1)*_,D.vx-=g1*(_=1-_),D.vy-=f1*_)}return}return Z>s+_||E<s-_||T>c+_||J<c-_}}function M(o){if(o.data)return o.r=C[o.data.index];for(var A=o.r=0;A<4;++A)o[A]&&o[A].r>o.r&&(o.r=o[A].r)}function i(){if(H){var o,A=H.length,n;for(C=new Array(A),o=0;o<A;++o)n=H[o],C[n.index]=+e(n,o,H)}}return t.initialize=function(o,A){H=o,V=A,i()},t.iterations=function(o){return arguments.length?(r=+o,t):r},t.strength=function(o){return arguments.length?(L=+o,t):L},t.radius=function(o){return arguments.length?(e=typeof o=="function"?o:K(+o),i(),t):e},t}function p8(e){return e.index}function W4(e,H){var C=e.get(H);if(!C)throw new Error("node not found: "+H);return C}function z4(e){var H=p8,C=n,V,L=K(30),r,t,M,i,o,A=1;e==null&&(e=[]);function n(v){return 1/Math.min(M[v.source.index],M[v.target.index])}function m(v){for(var u=0,g=e.length;u<A;++u)for(var b=0,Z,T,E,J,D,r1,_;b<g;++b)Z=e[b],T=Z.source,E=Z.target,J=E.x+E.vx-T.x-T.vx||F1(o),D=E.y+E.vy-T.y-T.vy||F1(o),r1=Math.sqrt(J*J+D*D),r1=(r1-r[b])/r1*v*V[b],J*=r1,D*=r1,E.vx-=J*(_=i[b]),E.vy-=D*_,T.vx+=J*(_=1-_),T.vy+=D*_}function s(){if(t){var v,u=t.length,g=e.length,b=new Map(t.map((T,E)=>[H(T,E,t),T])),Z;for(v=0,M=new Array(u);v<g;++v)Z=e[v],Z.index=v,typeof Z.source!="object"&&(Z.source=W4(b,Z.source)),typeof Z.target!="object"&&(Z.target=W4(b,Z.target)),M[Z.source.index]=(M[Z.source.index]||0)+1,M[Z.target.index]=(M[Z.target.index]||0)+1;for(v=0,i=new Array(g);v<g;++v)Z=e[v],i[v]=M[Z.source.index]/(M[Z.source.index]+M[Z.target.index]);V=new Array(g),c(),r=new Array(g),x()}}function c(){if(t)for(var v=0,u=e.length;v<u;++v)V[v]=+C(e[v],v,e)}function x(){if(t)for(var v=0,u=e.length;v<u;++v)r[v]=+L(e[v],v,e)}return m.initialize=function(v,u){t=v,o=u,s()},m.links=function(v){return arguments.length?(e=v,s(),m):e},m.id=function(v){return arguments.length?(H=v,m):H},m.iterations=function(v){return arguments.length?(A=+v,m):A},m.strength=function(v){return arguments.length?(C=typeof v=="function"?v:K(+v),c(),m):C},m.distance=function(v){return arguments.length?(L=typeof v=="function"?v:K(+v),x(),m):L},m}function x8(){let e=1;return()=>(e=(l8*e+v8)%U4)/U4}function u8(e){return e.x}function c8(e){return e.y}function I2(e){var H,C=1,V=.001,L=1-Math.pow(V,1/300),r=0,t=.6,M=new Map,i=F3(n),o=B3("tick","end"),A=x8();e==null&&(e=[]);function n(){m(),o.call("tick",H),C<V&&(i.stop(),o.call("end",H))}function m(x){var v,u=e.length,g;x===void 0&&(x=1);for(var b=0;b<x;++b)for(C+=(r-C)*L,M.forEach(function(Z){Z(C)}),v=0;v<u;++v)g=e[v],g.fx==null?g.x+=g.vx*=t:(g.x=g.fx,g.vx=0),g.fy==null?g.y+=g.vy*=t:(g.y=g.fy,g.vy=0);return H}function s(){for(var x=0,v=e.length,u;x<v;++x){if(u=e[x],u.index=x,u.fx!=null&&(u.x=u.fx),u.fy!=null&&(u.y=u.fy),isNaN(u.x)||isNaN(u.y)){var g=Z8*Math.sqrt(.5+x),b=x*h8;u.x=g*Math.cos(b),u.y=g*Math.sin(b)}(isNaN(u.vx)||isNaN(u.vy))&&(u.vx=u.vy=0)}}function c(x){return x.initialize&&x.initialize(e,A),x}return s(),H={tick:m,restart:function(){return i.restart(n),H},stop:function(){return i.stop(),H},nodes:function(x){return arguments.length?(e=x,s(),M.forEach(c),H):e},alpha:function(x){return arguments.length?(C=+x,H):C},alphaMin:function(x){return arguments.length?(V=+x,H):V},alphaDecay:function(x){return arguments.length?(L=+x,H):+L},alphaTarget:function(x){return arguments.length?(r=+x,H):r},velocityDecay:function(x){return arguments.length?(t=1-x,H):1-t},randomSource:function(x){return arguments.length?(A=x,M.forEach(c),H):A},force:function(x,v){return arguments.length>1?(v==null?M.delete(x):M.set(x,c(v)),H):M.get(x)},find:function(x,v,u){var g=0,b=e.length,Z,T,E,J,D;for(u==null?u=1/0:u*=u,g=0;g<b;++g)J=e[g],Z=x-J.x,T=v-J.y,E=Z*Z+T*T,E<u&&(D=J,u=E);return D},on:function(x,v){return arguments.length>1?(o.on(x,v),H):o.on(x)}}}function G4(){var e,H,C,V,L=K(-30),r,t=1,M=1/0,i=.81;function o(s){var c,x=e.length,v=R5(e,u8,c8).visitAfter(n);for(V=s,c=0;c<x;++c)H=e[c],v.visit(m)}function A(){if(e){var s,c=e.length,x;for(r=new Array(c),s=0;s<c;++s)x=e[s],r[x.index]=+L(x,s,e)}}function n(s){var c=0,x,v,u=0,g,b,Z;if(s.length){for(g=b=Z=0;Z<4;++Z)(x=s[Z])&&(v=Math.abs(x.value))&&(c+=x.value,u+=v,g+=v*x.x,b+=v*x.y);s.x=g/u,s.y=b/u}else{x=s,x.x=x.data.x,x.y=x.data.y;do c+=r[x.data.index];while(x=x.next)}s.value=c}function m(s,c,x,v){if(!s.value)return!0;var u=s.x-H.x,g=s.y-H.y,b=v-c,Z=u*u+g*g;if(b*b/i<Z)return Z<M&&(u===0&&(u=F1(C),Z+=u*u),g===0&&(g=F1(C),Z+=g*g),Z<t&&(Z=Math.sqrt(t*Z)),H.vx+=u*s.value*V/Z,H.vy+=g*s.value*V/Z),!0;if(s.length||Z>=M)return;(s.data!==H||s.next)&&(u===0&&(u=F1(C),Z+=u*u),g===0&&(g=F1(C),Z+=g*g),Z<t&&(Z=Math.sqrt(t*Z)));do s.data!==H&&(b=r[s.data.index]*V/Z,H.vx+=u*b,H.vy+=g*b);while(s=s.next)}return o.initialize=function(s,c){e=s,C=c,A()},o.strength=function(s){return arguments.length?(L=typeof s=="function"?s:K(+s),A(),o):L},o.distanceMin=function(s){return arguments.length?(t=s*s,o):Math.sqrt(t)},o.distanceMax=function(s){return arguments.length?(M=s*s,o):Math.sqrt(M)},o.theta=function(s){return arguments.length?(i=s*s,o):Math.sqrt(i)},o}function D3(e){var H=K(.1),C,V,L;typeof e!="function"&&(e=K(e==null?0:+e));function r(M){for(var i=0,o=C.length,A;i<o;++i)A=C[i],A.vx+=(L[i]-A.x)*V[i]*M}function t(){if(C){var M,i=C.length;for(V=new Array(i),L=new Array(i),M=0;M<i;++M)V[M]=isNaN(L[M]=+e(C[M],M,C))?0:+H(C[M],M,C)}}return r.initialize=function(M){C=M,t()},r.strength=function(M){return arguments.length?(H=typeof M=="function"?M:K(+M),t(),r):H},r.x=function(M){return arguments.length?(e=typeof M=="function"?M:K(+M),t(),r):e},r}function _3(e){var H=K(.1),C,V,L;typeof e!="function"&&(e=K(e==null?0:+e));function r(M){for(var i=0,o=C.length,A;i<o;++i)A=C[i],A.vy+=(L[i]-A.y)*V[i]*M}function t(){if(C){var M,i=C.length;for(V=new Array(i),L=new Array(i),M=0;M<i;++M)V[M]=isNaN(L[M]=+e(C[M],M,C))?0:+H(C[M],M,C)}}return r.initialize=function(M){C=M,t()},r.strength=function(M){return arguments.length?(H=typeof M=="function"?M:K(+M),t(),r):H},r.y=function(M){return arguments.length?(e=typeof M=="function"?M:K(+M),t(),r):e},r}var l8,v8,U4,Z8,h8,Q4=l(()=>{R4();F4();I4();l8=1664525,v8=1013904223,U4=4294967296;Z8=10,h8=Math.PI*(3-Math.sqrt(5))});var l2,S8,g8,q4,j4,K4,X4,f8,Y4,_5,N3,J4,I3,N5,W3=l(()=>{"use strict";Q4();s2();l2=300,S8=60,g8=6,q4=.25,j4=Math.PI*(3-Math.sqrt(5)),K4=20,X4=120,f8=140,Y4=.25,_5=.01,N3=(e,H)=>[H*Math.cos(e*j4),H*Math.sin(e*j4)],J4=e=>1.4+1.15*Math.sqrt(e.weight),I3=e=>(J4(e)+g8)**2,N5=class{constructor(H){this.aspect=H;this.bodies=[];this.ties=[];this.groups=[];this.byId=new Map;this.crowded=!1;this.packing=I2().stop();this.simulation=I2().stop()}get moving(){return this.bodies.length>0&&(this.crowded?this.packing:this.simulation).alpha()>=_5}step(){(this.crowded?this.packing:this.simulation).tick(),this.crowded&&!this.moving&&this.seat()}update(H,C){let V=H.length>l2+(this.byId.size&&!this.crowded?S8:0);V!==this.crowded&&([this.crowded,this.groups,this.byId]=[V,[],new Map]);let L=this.byId,r=this.regroup(H);for(;!V&&this.packing.alpha()>=_5;)this.packing.tick();let t=new Map,M=0;this.bodies=[...H].sort((i,o)=>Number(H1(o))-Number(H1(i))||o.weight-i.weight).map(i=>{let o=r.get(V2(i)),A=t.get(o)??0;t.set(o,A+1);let n=L.get(i.id);n?.group!==o&&M++;let[m,s]=A?N3(A+1,K4*Math.sqrt(A+1)):[0,0],{x:c,y:x}=n??{x:o.x+m,y:o.y+s},v=n?.group===o?n.seat:void 0;return{star:i,group:o,x:c,y:x,seat:v,radius:J4(i)}}),this.byId=new Map(this.bodies.map(i=>[i.star.id,i])),this.ties=C.flatMap(([i,o])=>{let[A,n]=[this.byId.get(i),this.byId.get(o)];return A&&n?[{source:A,target:n}]:[]}),V?this.seat():this.restart(L.size?Math.max(this.simulation.alpha(),M?Y4:0):1)}seat(){let H=new Map(this.groups.map(V=>[V,V.taken]));for(let{group:V,star:L,seat:r}of this.bodies)r&&H.set(V,(H.get(V)??0)-I3(L));let C=new Set(this.groups.filter(V=>(H.get(V)??0)>q4*V.taken));for(let V of C)V.seats=V.taken=0;for(let V of this.bodies){let{group:L,star:r}=V;(!V.seat||C.has(L))&&(L.taken+=I3(r),V.seat=N3(L.seats,L.seats++&&Math.sqrt(L.taken))),[V.x,V.y]=[L.x+V.seat[0],L.y+V.seat[1]]}}regroup(H){let C=new Map(this.groups.map(A=>[A.id,A])),[V,L]=[new Map,new Map];for(let A of H){let n=V2(A);V.set(n,(V.get(n)??0)+1),L.set(n,(L.get(n)??0)+(this.crowded?I3(A)/(1-q4):K4**2))}let r=Math.sqrt([...L.values()].reduce((A,n)=>A+n,0)/H.length),t=[...V].some(([A,n])=>n>(C.get(A)?.size??0)),M=C.size?X4/4:X4,i=Math.sqrt(this.aspect),o=r*Math.sqrt(H.length/V.size)*1.4;return this.groups=[...V].sort(([A,n],[m,s])=>s-n||A.localeCompare(m)).map(([A,n],m)=>{let[s,c]=N3(m,o*Math.sqrt(m)),x=C.get(A)??{id:A,x:s*i,y:c/i,seats:0,taken:0};return Object.assign(x,{size:n,radius:Math.sqrt((L.get(A)??0)+r**2)+r})}),t&&(this.packing=I2(this.groups).stop().alpha(C.size?Y4:1).alphaDecay(1-_5**(1/M)).force("apart",E3(A=>A.radius)).force("x",D3().strength(.05/this.aspect**1.5)).force("y",_3().strength(.05*this.aspect))),new Map(this.groups.map(A=>[A.id,A]))}restart(H){let C=L=>H1(L.star)?.6:.09,V=this.ties.filter(L=>L.source.group===L.target.group);this.simulation=I2(this.bodies).stop().alpha(H).alphaDecay(1-_5**(1/f8)).force("x",D3(L=>L.group.x).strength(C)).force("y",_3(L=>L.group.y).strength(C)).force("ties",z4(V).distance(L=>L.source.radius+L.target.radius+26).strength(.5)).force("apart",E3(L=>L.radius+5)).force("repel",G4().strength(-62).distanceMax(100))}}});function U3(e,H,C,V,L){let r=V.map(i=>({dot:i,rank:R8(i,C)})).filter(({rank:i})=>i<I.none).sort((i,o)=>i.rank-o.rank),t=V.filter(i=>!i.dim),M=[];for(let{dot:i,rank:o}of r.slice(0,b8)){if(o>I.lit&&B8(M,V)>L.width*L.height/w8+4)break;let{body:A}=i,n=F8(A.star.name);e.font=`${H1(A.star)||o===I.asked?`500 ${L.width<P8?12:13}px`:"11.5px"} ${H}`;let m=e.measureText(n).width,s=b=>Math.min(L.width-m/2-6,Math.max(m/2+6,b)),c=$8(i,m,o===I.hub?V:[],o<=I.reason&&C.trail.length>1).map(([b,Z])=>[Z===i.y?b:s(b),Z]).filter(([b,Z])=>b===s(b)&&Math.min(Z,L.height-Z)>10).filter(([b,Z])=>!M.some(T=>H9(T.x-b,(T.width+m)/2+8,T.y-Z,y8))),x=b=>c.find(([Z,T])=>!t.some(E=>H9(E.x-Z,m/2+E.radius,E.y-T,6+E.radius)&&b(E))),v=()=>x(b=>b.body.group!==A.group)??c[0],[u,g]=x(()=>!0)??(o<=I.hub?v():void 0)??[];u&&g&&M.push({body:A,text:n,font:e.font,x:u,y:g,width:m,strong:o<=I.lit||o>I.hub&&V.length<=V9})}return M}function R8({body:e,radius:H,dim:C},V){return e===V.pointed||e===V.trail[0]?I.asked:V.trail.includes(e)?I.reason:V.lit?C?I.none:I.lit:V.labels?H1(e.star)?I.hub:e.group.size===1?I.lone:H>=k8?I.other:I.none:I.none}function $8({x:e,y:H,radius:C,body:V},L,r,t){let M=r.filter(s=>s.body.group===V.group),o=[...(M.length?[Math.max(...M.map(s=>s.y+s.radius))+12,Math.min(...M.map(s=>s.y-s.radius))-12]:[]).filter(s=>Math.abs(s-H)<T8),H+C+12,H-C-12],A=C+10+L/2,n=[e+A,e-A].map(s=>[s,H]),m=o.map(s=>[e,s]);return t?[...n,...m]:[...m,...n]}function F8(e){let H=[...e];return H.length>C9?`${H.slice(0,C9-1).join("")}…`:e}var C9,y8,O8,b8,k8,w8,T8,V9,P8,I,B8,H9,L9=l(()=>{"use strict";s2();C9=26,y8=16,O8=60,b8=80,k8=4.6,w8=13e3,T8=110,V9=25,P8=420,I={asked:0,reason:1,lit:2,hub:3,lone:4,other:5,none:6};B8=(e,H)=>e.reduce((C,{width:V})=>C+(H.length>V9?Math.max(1,V/O8):1),0);H9=(e,H,C,V)=>Math.abs(e)<H&&Math.abs(C)<V});function U2(e,H,C){let[V,L]=[Math.ceil(H.width*C),Math.ceil(H.height*C)];(e.width!==V||e.height!==L)&&Object.assign(e,{width:V,height:L});let r=e.getContext("2d");return r.resetTransform(),r.clearRect(0,0,V,L),r.scale(V/H.width,L/H.height),r}function z3(e,H,C,V){e.beginPath(),e.arc(H,C,V,0,W2),e.fill()}function I5(e,H,C,V,L){e.lineWidth=L,e.beginPath(),e.arc(H,C,V,0,W2),e.stroke()}function e9(e,H,C,V){e.moveTo(H,C-V),e.quadraticCurveTo(H,C,H+V,C),e.quadraticCurveTo(H,C,H,C+V),e.quadraticCurveTo(H,C,H-V,C),e.quadraticCurveTo(H,C,H,C-V)}function r9(e,H,C,V,L){let r=Math.atan2(C[1]-V[1],C[0]-V[0]),t=([i,o],A,n=0)=>[i+A*Math.cos(r+n),o+A*Math.sin(r+n)],M=t(V,L);e.lineWidth=1.5,e.beginPath(),e.moveTo(...H),e.quadraticCurveTo(...C,...M),e.moveTo(...t(M,6,.5)),e.lineTo(...M),e.lineTo(...t(M,6,-.5)),e.stroke()}var W2,G3,t9=l(()=>{"use strict";W2=2*Math.PI;G3=([e,H],[C,V])=>[(e+C)/2+(V-H)/6,(H+V)/2-(C-e)/6]});function*Q3(e,H,C){for(let[V,L]of e.entries())H&&V%N8===0&&(yield),C(L)}var z2,E8,M9,D8,_8,N8,i9,G2,o9,W5,a9=l(()=>{"use strict";L9();W3();t9();s2();z2=64,E8=1/3,M9=.2,D8=.4,_8=40,N8=350,i9=()=>Math.min(devicePixelRatio,2),G2=(e,H)=>Math.max(1.2,e.radius*(H>1?Math.sqrt(H):H**.85)),o9=(e,H)=>({x:C,y:V})=>[(C-e.x)*e.zoom+H.width/2,(V-e.y)*e.zoom+H.height/2];W5=class{constructor(H,C,V){this.shown=H;this.spare=C;this.top=V;this.colours=new Map;this.glows=new Map;this.dark=!1;this.font=""}restyle(H){this.dark=H,this.font="",this.colours.clear(),this.glows.clear()}slide(H,C){if(!this.painted)return"badly";let V=this.painted.scene.camera,L=H.zoom/V.zoom,[r,t]=[(V.x-H.x)*H.zoom,(V.y-H.y)*H.zoom],M=Math.max(Math.abs(r)/C.width,Math.abs(t)/C.height,Math.abs(Math.log(L))),i=M?`translate(${r}px, ${t}px) scale(${L})`:"";for(let o of[...this.shown,this.top])o.style.transform=i;return M?M<=D8&&this.painted.dots.length>l2?"roughly":"badly":"exactly"}*paint(H,C){let{camera:V,lit:L}=H,r=o9(V,C),t=[];for(let m of H.layout.bodies){let[s,c]=r(m);Math.min(s,c,C.width-s,C.height-c)<-_8||t.push({body:m,x:s,y:c,radius:G2(m,V.zoom),dim:!!L&&!L.has(m.star.id)})}let M=t.length>l2&&!H.layout.moving,[i,o]=M?this.spare:this.shown;yield*this.light(U2(i,C,E8),H,t,r,M);let A=U2(o,C,i9());yield*this.lines(A,H,r,M),yield*Q3(t,M,m=>this.star(A,m,this.colour(H.palette.of(m.body.star)))),M&&(yield),this.font||=getComputedStyle(this.top).fontFamily;let n=U3(A,this.font,H,t,C);if(M){yield,[this.shown,this.spare]=[this.spare,this.shown];for(let m of[...this.shown,...this.spare])m.classList.toggle("spare")}this.painted={scene:H,dots:t,size:C,labels:n}}annotate(H){if(!this.painted)return;let{scene:C,dots:V,size:L,labels:r}=this.painted,t=U2(this.top,L,i9());t.globalAlpha=1;for(let M of new Set([C.trail[0],H]))M&&(t.strokeStyle=this.colour(M===C.trail[0]?"text":"muted"),I5(t,...o9(C.camera,L)(M),G2(M,C.camera.zoom)+5,1.5));this.names(t,C.palette,H?U3(t,this.font,{...C,pointed:H},V,L):r)}*light(H,C,V,L,r){let t=(o,A,n,m,s)=>{H.globalAlpha=s,H.drawImage(this.glow(o),A-m,n-m,2*m,2*m)};for(let o of C.layout.groups){let A=o.radius*C.camera.zoom*1.7;t(C.palette.ofGroup(o.id),...L(o),A,C.lit?.07:this.dark?.24:.2)}let M=(this.dark?.95:.65)*(V.length>l2?.6:1),i=V.filter(o=>!o.dim);yield*Q3(i,r,({body:o,x:A,y:n,radius:m})=>{let s=o.star.heat**2.5;s>.05&&t(C.palette.of(o.star),A,n,m*(2+2.8*s)+3,s*M)})}*lines(H,C,V,L){let r=C.trail[0],t=C.layout.bodies.length>l2;H.lineWidth=L?1/H.getTransform().a:1,yield*Q3(C.layout.ties,L,({source:M,target:i})=>{let o=M===r||i===r,A=M.group===i.group;L&&!A&&!o||(H.globalAlpha=o?.85:(C.lit?M9:1)*(A&&!t?.45:.22),H.strokeStyle=this.colour(C.palette.of(M.star)),H.beginPath(),H.moveTo(...V(M)),A?H.lineTo(...V(i)):H.quadraticCurveTo(...G3(V(M),V(i)),...V(i)),H.stroke())}),H.globalAlpha=.9,H.strokeStyle=this.colour("text"),C.trail.slice(1).forEach((M,i)=>{let o=C.trail[i],[A,n]=[V(o),V(M)],m=o.group===M.group?A:G3(A,n);r9(H,A,m,n,G2(M,C.camera.zoom)+3)})}star(H,{body:{star:C},x:V,y:L,radius:r,dim:t},M){H.globalAlpha=t?M9:C.faded?.45:1,H.fillStyle=H.strokeStyle=M,H.beginPath(),C.kind==="scar"?e9(H,V,L,r*1.7):C.archived?(H.fillStyle=this.colour("surface"),H.arc(V,L,r,0,W2)):C.kind==="taught"?H.rect(V-r*.85,L-r*.85,r*1.7,r*1.7):H.arc(V,L,r,0,W2),H.fill(),C.archived&&I5(H,V,L,r,1.3),!(r<2)&&(this.dark&&!t&&C.heat>.5&&!C.pinned&&!["scar","taught"].includes(C.kind)&&(H.globalAlpha=C.heat**3*.75,H.fillStyle="white",z3(H,V,L,r*.62),H.globalAlpha=1),C.private&&(H.setLineDash([1.5,2.5]),I5(H,V,L,r+2.5,1),H.setLineDash([])),C.pinned&&(H.fillStyle=this.colour("surface"),z3(H,V,L,r*.35)))}names(H,C,V){H.textAlign="center",H.textBaseline="middle",H.lineJoin="round",H.lineWidth=3,H.strokeStyle=this.colour("surface");for(let{text:L,font:r,x:t,y:M,body:i,strong:o}of V){H.font=r,H.globalAlpha=.7,H.strokeText(L,t,M);let A=H1(i.star)&&!o;H.globalAlpha=A||o?1:.78,H.fillStyle=this.colour(A?C.of(i.star):"text"),H.fillText(L,t,M),A&&(H.globalAlpha=.4,H.fillStyle=this.colour("text"),H.fillText(L,t,M))}}colour(H){let C=this.colours.get(H)??getComputedStyle(this.top).getPropertyValue(`--${H}`);return this.colours.set(H,C),C}glow(H){let C=this.glows.get(H);if(C)return C;let V=document.createElement("canvas"),L=U2(V,{width:z2,height:z2},1),r=z2/2,t=L.createRadialGradient(r,r,0,r,r,r);for(let M=0;M<=8;M++)t.addColorStop(M/8,`rgb(0 0 0 / ${(1-(M/8)**2)**4})`);for(let M of[t,this.colour(H)])L.fillStyle=M,L.fillRect(0,0,z2,z2),L.globalCompositeOperation="source-in";return this.glows.set(H,V),V}}});var U5,W8,U8,z8,G8,Q8,s1,A9=l(()=>{"use strict";P();w();B();U();R();k4();T4();W3();a9();P5();U5=1.6,W8=110,U8=6,z8=150,G8=64,Q8={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]},s1=class extends O{constructor(){super(...arguments);this.labels=!0;this.size={width:0,height:0};this.frame=0;this.drawnAt=0;this.outdated=!0;this.calm=matchMedia("(prefers-reduced-motion: reduce)");this.resizes=new ResizeObserver(()=>this.resize());this.repaint=()=>{this.outdated=!0,this.redraw()}}connectedCallback(){super.connectedCallback(),this.resizes.observe(this)}disconnectedCallback(){super.disconnectedCallback(),this.resizes.disconnect()}focus(){this.renderRoot.querySelector(".glass")?.focus({preventScroll:!0})}render(){return a`<div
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
        ${this.wish&&F(p0,this.t("memory.fit"),()=>this.fit())}
        ${F(e5,this.t("memory.zoom_out"),()=>this.zoom(1/U5))}
        ${F(T0,this.t("memory.zoom_in"),()=>this.zoom(U5))}
      </div>`}firstUpdated(){let C=[...this.renderRoot.querySelectorAll("canvas")],V=()=>C.splice(0,2);this.painter=new W5(V(),V(),C[0]),w4(this.renderRoot.querySelector(".glass"),{pan:(L,r)=>{let{x:t,y:M,zoom:i}=this.camera??this.goal();this.camera=this.wish={x:t-L/i,y:M-r/i,zoom:i}},zoom:(L,r,t)=>{this.zoom(L,r,t),this.camera=this.wish},tap:(L,r,t)=>this.choose(this.under(L,r,t?20:8)?.star),hover:L=>this.point(L&&this.under(...L,8))})}willUpdate(C){super.willUpdate(C),C.has("attention")&&(this.wish=void 0)}updated(C){C.has("hass")&&this.painter?.restyle(this.hasAttribute("dark")),C.has("chart")&&this.layout?.update(this.chart.stars,this.chart.links),this.outdated||=[...C.keys()].some(V=>V!=="wish"&&V!=="pointed"),this.redraw()}resize(){if(this.size={width:this.clientWidth,height:this.clientHeight},!this.size.width||!this.size.height)return;let C=Math.min(2.2,Math.max(.7,this.size.width/this.size.height));(!this.layout||!this.attention.lit&&Math.abs(Math.log(C/this.layout.aspect))>.45)&&(this.layout=new N5(C),this.layout.update(this.chart.stars,this.chart.links),this.camera=this.wish=void 0),this.repaint()}redraw(){this.frame||=requestAnimationFrame(C=>{this.frame=0,this.layout&&this.size.width&&this.size.height&&this.draw(this.layout,C)})}draw(C,V){let L=this.calm.matches,r=L||C.crowded,t=performance.now()+(r?U8:0);for(this.outdated||=C.moving;C.moving&&(C.step(),!(performance.now()>=t)););let M=this.goal();if(!(r&&C.moving)){let o=L?1:1-Math.exp(-Math.min(V-this.drawnAt,50)/W8);this.camera=O4(this.camera??M,M,o),this.painter&&this.show(this.painter,C,this.camera)}this.drawnAt=V;let i=C.moving||this.camera!==M||this.outdated||!!this.painting;this.toggleAttribute("moving",i),i&&this.redraw()}show(C,V,L){if(!this.painting&&(this.outdated||C.slide(L,this.size)==="badly")){let{palette:t,labels:M,attention:i}=this,o=this.bodies(i.trail);this.painting=C.paint({layout:V,palette:t,camera:L,labels:M,trail:o,lit:i.lit},this.size),this.outdated=!1}let r=this.painting?.next().done;r&&(this.painting=void 0),(r||this.annotated!==this.pointed)&&C.annotate(V.byId.get(this.pointed?.id??"")),this.annotated=this.pointed,clearTimeout(this.resting),C.slide(L,this.size)!=="exactly"&&(this.resting=setTimeout(this.repaint,z8))}goal(){if(this.wish)return this.wish;let C=this.bodies(this.attention.lit??[]);return C.length?w3(C,this.size,G8):this.whole()}whole(){return w3(this.layout?.bodies??[],this.size)}bodies(C){return[...C].flatMap(V=>this.layout?.byId.get(V)??[])}under(C,V,L){let{x:r,y:t,zoom:M}=this.camera??this.goal(),i=o=>Math.hypot((o.x-r)*M-C,(o.y-t)*M-V)-G2(o,M);return T3(this.layout?.bodies??[],i,L)}zoom(C,V=0,L=0){let r=this.wish??this.camera??this.goal();this.wish=y4(r,Math.min(4,Math.max(this.whole().zoom*.7,r.zoom*C)),V,L)}fit(){this.wish=void 0,this.focus()}point(C){this.pointed=C?.star}choose(C){this.dispatchEvent(new CustomEvent("choose",{detail:C?.id??null}))}onKey(C){if(C.ctrlKey||C.metaKey||C.altKey)return;let V=Q8[C.key];if(V)this.walk(V);else if(C.key==="Enter"||C.key===" ")this.choose(this.pointed);else if(C.key==="+"||C.key==="=")this.zoom(U5);else if(C.key==="-")this.zoom(1/U5);else if(C.key==="0")this.fit();else return;C.preventDefault()}walk(C){let V=this.layout?.bodies??[],[L]=this.bodies([this.pointed?.id??"",...this.attention.trail]),r=L?b4(V,L,C)??L:V[0];if(!r)return;this.point(r);let{x:t,y:M,zoom:i}=this.goal(),o=(A,n)=>Math.abs(A)*i>n/2-16;(o(r.x-t,this.size.width)||o(r.y-M,this.size.height))&&(this.wish={x:r.x,y:r.y,zoom:i})}};s1.styles=[O.styles,x4],p([f({attribute:!1})],s1.prototype,"chart",2),p([f({attribute:!1})],s1.prototype,"palette",2),p([f({attribute:!1})],s1.prototype,"attention",2),p([f({attribute:!1})],s1.prototype,"labels",2),p([h()],s1.prototype,"pointed",2),p([h()],s1.prototype,"wish",2);customElements.define("tomte-memory-sky",s1)});function n9(e){let H=new Map;for(let{cluster:t}of e.stars)H.set(t,(H.get(t)??0)+1);let C=({subject:t,kind:M,id:i})=>t&&M==="topic"&&H.get(i)===2,V=e.stars.filter(t=>!C(t)),L=new Map(V.map((t,M)=>[t,M])),r=e.links.flatMap(([t,M,i])=>{let[o,A]=[t,i].map(n=>L.get(e.stars[n]));return o===void 0||A===void 0?[]:[[o,M,A]]});return{...e,stars:V,links:r,leftOut:new Set(e.stars.filter(C).map(({id:t})=>t))}}var d9,m9,s9=l(()=>{"use strict";d9=(e,{leftOut:H})=>e.filter(({id:C})=>!H.has(C)).sort((C,V)=>+!V.subject-+!C.subject),m9=(e,{leftOut:H})=>({...e,why:e.why.filter(({id:C})=>!H.has(C)),links:e.links.filter(({star:C})=>!H.has(C.id))})});var q2,l9,q8,j8,p9,Q2,v9=l(()=>{"use strict";P();w();B();L1();R();P1();l4();h4();f4();b3();A9();P5();s9();q2={min:10,max:2e3,usual:500},l9={min:200,max:1200},q8=250,j8=200,p9=(e,{min:H,max:C})=>Math.round(Math.min(C,Math.max(H,e))),Q2=class extends k{constructor(){super(...arguments);this.topic="memory";this.icon=e3;this.query="";this.chosen=null;this.palette=new B5;this.chart={stars:[],links:[]};this.attention={trail:[]};this.follow=async C=>{await this.choose(C),await this.refocus()};this.change=async(C,V)=>{let L=this.data?.detail?.star.id,r=await this.act(async()=>{this.chosen=(await this.ask(`memory/${C}`,{memory_id:L,...V})).id??null});return r&&!this.chosen&&await this.refocus(),r}}getCardSize(){return 11}async load(){let[C,V]=[this.data,this.query.trim()],L=p9(Number(this.config.limit)||q2.usual,q2),[r,t]=await Promise.all([this.ask("memory/view",{limit:L,known:C?.view.version??void 0}),this.chosen?this.read(this.chosen):void 0]),M="stars"in r?n9(r):C.view,i=t&&m9(t,M);if(!V)return{view:M,query:V,detail:i};if(M===C?.view&&V===C.query)return{...C,detail:i};let{stars:o,exact:A}=await this.ask("memory/search",{query:V}),n=p4(M,V,A?o:[]);return{view:M,query:V,detail:i,found:d9(n.length?n:o,M),exact:n.length>0}}read(C){return this.ask("memory/read",{memory_id:C}).catch(V=>{if(V.code!=="not_found")throw V;this.chosen===C&&(this.chosen=null)})}willUpdate(C){if(super.willUpdate(C),!C.has("data")||!this.data)return;let{view:V,found:L,detail:r}=this.data,t=C.get("data"),[M,i]=[m4(V,L??[],r),s4(V,L,r)],o=({stars:n})=>JSON.stringify(n.slice(V.stars.length)),A=({lit:n,trail:m})=>JSON.stringify([n&&[...n].sort(),m]);(V!==t?.view||o(M)!==o(this.chart))&&(this.chart=M),A(i)!==A(this.attention)&&(this.attention=i),this.palette.meet(V.stars)}actions({view:C}){let V=C.stars.filter(L=>!L.subject).length;return V?a`<small>${this.t(C.more?"memory.count_of_more":"memory.count",{count:V})}</small>`:d}content(C){let V=Number(this.config.height)?`--height: ${p9(Number(this.config.height),l9)}px`:"";return a`<label class="search">
        ${y(f0)}
        <input
          type="search"
          maxlength=${j8}
          placeholder=${this.t("memory.search")}
          aria-label=${this.t("memory.search")}
          .value=${this.query}
          @input=${this.onInput}
        />
      </label>
      ${this.chart.stars.length||C.found?this.stage(C,V):this.empty(C.view)}`}empty({graph:C}){let V=C?"empty":"away";return Q(C?e3:d0,this.t(`memory.${V}.title`),this.t(`memory.${V}.hint`))}stage(C,V){let r=["scar","archived","faded","private","pinned","taught"].filter(t=>this.chart.stars.some(M=>t==="scar"||t==="taught"?M.kind===t:M[t]));return a`<div class="stage" style=${V}>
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
      </ul>`}aside({found:C,exact:V,detail:L}){if(L)return a`<aside>
        <tomte-memory-detail
          .hass=${this.hass}
          .detail=${L}
          .palette=${this.palette}
          .busy=${this.busy}
          .change=${this.change}
          .choose=${this.follow}
        ></tomte-memory-detail>
      </aside>`;if(!C)return d;let r=V?"found":C.length?"close":"none",t=M=>M.text===M.name?"":M.text;return a`<aside class="found">
      <p class="muted" role="status">${this.t(`memory.${r}`,{count:C.length})}</p>
      <ul>
        ${C.map(M=>a`<li>${T5(M,this.palette,t(M),()=>this.follow(M.id))}</li>`)}
      </ul>
    </aside>`}onInput(C){this.query=C.target.value,this.chosen=null,clearTimeout(this.typing),this.typing=setTimeout(()=>this.reload(),q8)}async choose(C){if(C===this.chosen)return;this.chosen=C,await this.reload(),await this.updateComplete;let V=this.renderRoot.querySelector("tomte-memory-detail");await V?.updateComplete,V?.reveal()}async refocus(){let C=L=>this.renderRoot.querySelector(L);await this.updateComplete;let V=C("tomte-memory-detail");await V?.updateComplete,C("aside")?.scrollTo(0,0),(V??C("aside button")??C("tomte-memory-sky"))?.focus()}};Q2.styles=[k.styles,c4],p([h()],Q2.prototype,"query",2);Y("memory",Q2,[{name:"limit",selector:{number:{min:q2.min,max:q2.max,step:10}},default:q2.usual},{name:"height",selector:{number:{...l9,step:20,mode:"box",unit_of_measurement:"px"}}},{name:"labels",selector:{boolean:{}},default:!0}])});var Z1,x9=l(()=>{M1();u1();Z1=C1(class extends X{constructor(e){if(super(e),e.type!==G.ATTRIBUTE||e.name!=="class"||e.strings?.length>2)throw Error("`classMap()` can only be used in the `class` attribute and must be the only part in the attribute.")}render(e){return" "+Object.keys(e).filter(H=>e[H]).join(" ")+" "}update(e,[H]){if(this.st===void 0){this.st=new Set,e.strings!==void 0&&(this.nt=new Set(e.strings.join(" ").split(/\s/).filter(V=>V!=="")));for(let V in H)H[V]&&!this.nt?.has(V)&&this.st.add(V);return this.render(H)}let C=e.element.classList;for(let V of this.st)V in H||(C.remove(V),this.st.delete(V));for(let V in H){let L=!!H[V];L===this.st.has(V)||this.nt?.has(V)||(L?(C.add(V),this.st.add(V)):(C.remove(V),this.st.delete(V)))}return N}})});var z5=l(()=>{x9()});function u9({evidence:{values:e,first:H,recent:C},weekends:V}){return e.map((L,r)=>{let t=H?Date.parse(H)/1e3+r*86400:r,M=V?new Date(t*1e3).getUTCDay()%6===0:r>=e.length-C;return{at:t,value:L,compared:M}})}function c9({evidence:{values:e,usual:H,unit:C}}){let V=[...e,H].filter(M=>M!==null),[L,r]=[Math.min(...V),Math.max(...V)];if(C!=="clock")return[0,Math.max(1,Math.ceil(r))];let t=30;return[t*(Math.ceil(L/t)-1),t*(Math.floor(r/t)+1)]}var Z9=l(()=>{"use strict"});var K8,X8,v2,h9=l(()=>{"use strict";w();B();z5();m2();U();o1();Z9();K8=7,X8=[0,6,12,18],v2=class extends O{render(){let{measure:H,evidence:C}=this.plot,[V,[L,r]]=[u9(this.plot),c9(this.plot)],t=o=>z({"--share":`${100*(o-L)/(r-L)}%`}),M=o=>a`<span title=${this.reading(o)}>
        ${o.value===null?d:a`<i class=${Z1({compared:o.compared})} style=${t(o.value)}></i>`}
      </span>`,i=`noticed.measures.${H}`;return a`<figure>
      ${i1(i)?a`<figcaption>${this.t(i)}</figcaption>`:d}
      <div class="plot" role="img" aria-label=${V.map(o=>this.reading(o)).join("; ")}>
        <div class="scale"><span>${this.amount(r)}</span><span>${this.amount(L)}</span></div>
        <div class="area ${C.unit==="clock"?"dots":""}">
          ${V.map(M)}
          ${C.usual===null?d:a`<div class="usual" style=${t(C.usual)}></div>`}
        </div>
        ${this.axis(V)}
      </div>
      ${this.legend(V)}
    </figure>`}axis(H){let C=(i,o)=>a`<div class="axis ${i}">${o.map(A=>a`<span>${A}</span>`)}</div>`,{format:V}=this;if(this.plot.evidence.step==="hour"){let i=X8.map(o=>V.hour(o));return C("hours",i)}let L=H.length<=K8,r=L?H:H.filter((i,o)=>o%(H.length-1)===0),t=L?{weekday:"short"}:{day:"numeric",month:"short"},M=r.map(({at:i})=>V.of(i,{...t,timeZone:"UTC"}));return C(L?"days":"",M)}legend(H){let{weekends:C,evidence:V}=this.plot,L=H.filter(t=>t.compared).flatMap(({value:t})=>t??[]),r=[];if(V.usual!==null){let t=this.amount(V.usual);r.push(a`<b class="usual"></b>${this.t(C?"noticed.weekdays":"noticed.usual",{value:t})}`)}if(L.length){let t=[Math.min(...L),Math.max(...L)].map(i=>this.amount(i)),M=[...new Set(t)].join(" – ");r.push(a`<i class="compared"></i>${this.t(C?"noticed.weekends":"noticed.recent",{value:M})}`)}return r.length?a`<ul class="legend">${r.map(t=>a`<li>${t}</li>`)}</ul>`:d}reading({at:H,value:C}){return`${this.plot.evidence.step==="hour"?this.format.hour(H):this.format.of(H,{weekday:"short",day:"numeric",month:"short",timeZone:"UTC"})}: ${C===null?this.t("noticed.not_counted"):this.amount(C)}`}amount(H){let{unit:C}=this.plot.evidence,V=Math.round(H);return C==="clock"?this.format.clock(V):C==="minutes"?V?this.format.length(V,"short"):"0":C==="percent"?this.format.percent(H/100):C==="watts"?this.t("noticed.watts",{value:V}):V.toLocaleString(this.hass.language)}};v2.styles=[O.styles,S`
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
    `],p([f({attribute:!1})],v2.prototype,"plot",2),v2=p([$("tomte-noticed-plot")],v2)});var S9,j2,g9=l(()=>{"use strict";P();w();B();k1();L1();R();P1();o1();h9();S9=4,j2=class extends k{constructor(){super(...arguments);this.topic="noticed";this.icon=V5;this.unfolded=!1}load(){return this.ask("noticed/read",{language:this.hass.language})}content({observations:C}){if(!C.length)return Q(this.icon,this.t("noticed.empty"),this.t("noticed.empty_hint"));let V=C.slice(0,Math.max(1,Number(this.config.observations)||S9)),L=C.length-V.length,r=()=>{this.unfolded=!this.unfolded},t=a`<button aria-expanded=${this.unfolded} @click=${r}>
      ${this.unfolded?this.t("common.fewer"):this.t("common.more",{count:L})}
    </button>`;return a`<div class="list">
        ${W(this.unfolded?C:V,({id:M})=>M,M=>this.observation(M))}
      </div>
      ${L?t:d}`}observation(C){let{time:V,text:L,grounds:r,plot:t}=C,M=this.titleOf(C),i=a`<details>
      <summary class="row">${this.t("noticed.grounds")}${y(y1)}</summary>
      <p>${r}</p>
    </details>`;return a`<article class="well" aria-label=${M}>
      <div class="about">
        <h3>${M}</h3>
        ${C.private?a`<span class="chip">${y(n1)}${this.t("common.private")}</span>`:d}
        <small>${this.format.relative(V)}</small>
      </div>
      <p>${L}</p>
      ${t?a`<tomte-noticed-plot .hass=${this.hass} .plot=${t}></tomte-noticed-plot>`:d}
      ${r?i:d}
    </article>`}titleOf({kind:C,plot:V}){let L=C==="weekly"&&V?.evidence.first;if(!L)return this.t(i1(`noticed.kinds.${C}`)?`noticed.kinds.${C}`:"noticed.title");let r=this.format.of(L,{day:"numeric",month:"long",timeZone:"UTC"});return this.t("noticed.week",{date:r})}};j2.styles=[k.styles,S`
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
    `],p([h()],j2.prototype,"unfolded",2);Y("noticed",j2,[{name:"observations",selector:{number:{min:1,max:20,mode:"box"}},default:S9}])});function G5(e="content"){let{path:H,bell:C}=f9[e]??f9.content,V=l5`<circle cx="38" cy="65" r="3.4"/><circle cx="62" cy="65" r="3.4"/>`;return a`<svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
    <path fill="#3d5a6c" d="M29 61C20 74 17 88 17 100h66c0-12-3-26-12-39z"></path>
    <path fill="#fffaf1" d="M30 58c-1 16 8 27 20 35 12-8 21-19 20-35z"></path>
    <g fill="#f5b9b0">${e==="cheerful"?V:d}</g>
    <ellipse fill="#f0a886" cx="50" cy="63" rx="6.8" ry="5.8"></ellipse>
    <path fill="#d2382f" stroke="#d2382f" stroke-width="2.5" stroke-linejoin="round" d="${H}Q50 52 ${e==="hurt"?75:25} 62z"></path>
    <circle fill="#f0b74b" cx=${C[0]} cy=${C[1]} r="4"></circle>
  </svg>`}var f9,Q5,q3=l(()=>{"use strict";w();f9={content:{path:"M25 62C33 42 42 17 58 14c6-1 11 4 14 8-7-2-11 2-10 9 2 11 8 21 13 31",bell:[73,24]},cheerful:{path:"M25 62C33 44 41 24 53 15c4-3 8-4 12-4-5 5-6 11-4 19 3 12 9 22 14 32",bell:[67,11]},tired:{path:"M25 62C32 44 38 22 55 20c13-1 22 11 25 25-5-7-10-11-15-10 2 9 6 18 10 27",bell:[80,47]},hurt:{path:"M75 62C68 44 62 22 45 20c-13-1-22 11-25 25 5-7 10-11 15-10-2 9-6 18-10 27",bell:[20,47]}};Q5=S`
  .portrait {
    display: block; border-radius: 50%;
    background: linear-gradient(#fdeccb, #f8d3a6);
  }
  :host([dark]) .portrait { background: linear-gradient(#2c2f52, #574a63); }
`});var j3,y9=l(()=>{"use strict";j3=["concern","desire","thought","contact","social_debt"]});var Y8,J8,h1,O9=l(()=>{"use strict";P();w();B();m2();U();R();q3();y9();Y8={calm:3,roused:1.4},J8=.8,h1=class extends O{constructor(){super(...arguments);this.dreaming=null;this.pressures=!0}render(){let{mood:C,energy:V,alarms:L}=this.pulse;if(L.length)return a`${this.alarm(L)}${this.pressures?this.jars():d}`;let r=Y8[this.isRoused()?"roused":"calm"];return a`<div class="self">
        <div class="heart" style=${z({"--beat":`${r}s`})}>
          ${G5(this.dreaming===null?C:"tired")}
        </div>
        <div class="grow">
          <p class="mood">${this.t(`pulse.moods.${C}`)}</p>
          <p class="muted">${this.doing()}</p>
          <p class="energy muted">
            ${y(g0)} ${this.t("pulse.energy",{level:this.format.percent(V)})}
            <span class="bar"><i style=${z({width:`${100*V}%`})}></i></span>
          </p>
        </div>
      </div>
      ${this.pressures?this.jars():d}`}alarm(C){return a`<div class="alarm well" role="alert">
      ${y(Y2)}
      <div class="grow">
        <p class="mood">${this.t("pulse.alarm")}</p>
        ${C.map(V=>a`<p>${V}</p>`)}
      </div>
    </div>`}isRoused(){let{pressures:C,thresholds:V}=this.pulse;return j3.some(L=>L!=="contact"&&C[L]>=J8*(V[L]??2))}doing(){let{quiet:C,proactive:V,breaker:L,hushed_until:r}=this.pulse;return this.dreaming!==null?this.t("pulse.doing.dreaming"):r?this.t("pulse.doing.hushed",{time:this.format.soon(r)}):this.t(`pulse.doing.${C?"quiet":V?L??"watching":"reserved"}`)}jars(){return a`<div>
      <div class="jars">${j3.map(C=>this.jar(C))}</div>
      <small class="caption" aria-live="polite">${this.t(`pulse.about.${this.explained??"all"}`)}</small>
    </div>`}jar(C){let V=this.pulse.pressures[C],L=this.pulse.thresholds[C],r=this.t(`pulse.pressures.${C}`),t=this.format.percent(V),M=L?this.t("pulse.toward",{name:r,level:t,threshold:this.format.percent(L)}):`${r}: ${t}`,i=()=>{this.explained=this.explained===C?void 0:C};return a`<button class=${C} aria-label=${M} aria-pressed=${this.explained===C} @click=${i}>
      <span class="jar">
        <span class="glass"><i style=${z({height:`${100*V}%`})}></i></span>
        ${L?a`<span class="line" style=${z({bottom:`${100*L}%`})}></span>`:d}
      </span>
      <b>${t}</b><span class="muted">${r}</span>
    </button>`}};h1.styles=[O.styles,Q5,S`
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
    `],p([f({attribute:!1})],h1.prototype,"pulse",2),p([f({attribute:!1})],h1.prototype,"dreaming",2),p([f({attribute:!1})],h1.prototype,"pressures",2),p([h()],h1.prototype,"explained",2),h1=p([$("tomte-pulse-vitals")],h1)});var b9,k9,K2,w9=l(()=>{"use strict";P();w();B();k1();L1();R();P1();o1();O9();b9={mind:3,waiting:2,said:1},k9={concern:[r2,"ember"],desire:[L5,"berry"],new_device:[F0,"berry"],thought:[D0,"dusk"],commitment:[U1,"moss"]},K2=class extends k{constructor(){super(...arguments);this.topic="pulse";this.icon=v0;this.unfolded={}}load(){return this.ask("pulse/read",{language:this.hass.language})}content(C){return a`<div class="halves">
      <tomte-pulse-vitals
        .hass=${this.hass}
        .pulse=${C}
        .dreaming=${this.dreaming}
        .pressures=${this.config.pressures??!0}
      ></tomte-pulse-vitals>
      ${this.config.messages===!1?d:this.words(C)}
    </div>`}words({mind:C,waiting:V,said:L}){let r=M=>a`<li class="row waiting">
        <span class="badge">${y(r5)}</span>
        <div class="grow">
          <p>${M.text}</p>
          ${this.details(M,this.why("held",M.reason,M.due),this.forWhom(M))}
        </div>
      </li>`,t=M=>a`<li class="said">
        <p>${M.text}</p>
        ${this.details(M,this.format.relative(M.time),this.forWhom(M),this.why("spoke",M.reason))}
      </li>`;return a`<div class="words">
      ${this.section("mind",C,M=>this.matter(M))}
      ${V.length?this.section("waiting",V,r):d} ${this.section("said",L,t)}
    </div>`}section(C,V,L){let r=this.unfolded[C]??!1,t=V.length-b9[C],i=a`<button aria-expanded=${r} @click=${()=>{this.unfolded={...this.unfolded,[C]:!r}}}>
      ${r?this.t("common.fewer"):this.t("common.more",{count:t})}
    </button>`,o=r?V:V.slice(0,b9[C]);return a`<section aria-label=${this.t(`pulse.${C}.title`)}>
      <h3>${this.t(`pulse.${C}.title`)} ${t>0?i:d}</h3>
      ${V.length?a`<ul>${W(o,(A,n)=>A.id??n,L)}</ul>`:a`<p class="muted">${this.t(`pulse.${C}.empty`)}</p>`}
    </section>`}matter(C){let V=C.kind in k9?C.kind:"thought",[L,r]=k9[V],t=()=>this.act(()=>this.ask("pulse/close",{loop_id:C.id})),M=C.due?this.t(`pulse.due.${C.told?"again":V==="concern"?V:"commitment"}`,{time:this.format.soon(C.due)}):this.t(`pulse.kinds.${V}`);return a`<li class="row" style="--hue: var(--${r})">
      <span class="badge">${y(L)}</span>
      <div class="grow"><p>${C.text}</p>${this.details(C,M)}</div>
      ${C.id?F(C5,this.t("pulse.tick_off",{text:C.text}),t):d}
    </li>`}details(C,...V){let L=a` · <span>${y(n1)}${this.t("common.private")}</span>`;return a`<small>${V.filter(Boolean).join(" · ")}${C.private?L:d}</small>`}forWhom({people:C,private:V}){return C.length&&!V?this.t("pulse.for",{names:this.format.list(C)}):""}why(C,V,L){let r=`reasons.${C}.${V}`;return i1(r)?this.t(r,{time:L?this.format.soon(L):""}):""}};K2.styles=[k.styles,S`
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
    `],p([h()],K2.prototype,"unfolded",2);Y("pulse",K2,[{name:"pressures",selector:{boolean:{}},default:!0},{name:"messages",selector:{boolean:{}},default:!0}])});function j5(e,H,C){let V=new w1(e).length(q5(H,C)),L=K3(H,C),r=L?"unlikely":C>0&&C<=H?"overnight":"";return a`<p class="span ${r}" role="status">
    ${L?y(r2):d}${r?d1(e.language,`common.span.${r}`,{length:V}):V}
  </p>`}var CC,HC,q5,K3,K5=l(()=>{"use strict";P();w();X1();R();o1();CC=1440,HC=960,q5=(e,H)=>H-e+(H>e?0:CC),K3=(e,H)=>H<=e&&q5(e,H)>=HC});function P9(e,H){let C=X3(e.from,e.until),V=K3(60*H,60*e.until)&&X3(H,e.until)>C;return{...e,from:H,until:V?(H+C)%24||24:e.until}}function x2({days:e,from:H,until:C}){let V=X3(H,C);return e.flatMap(L=>Array.from({length:V},(r,t)=>(24*L+H+t)%VC))}var e1,VC,T9,X3,X2=l(()=>{"use strict";P();K5();e1=1440,VC=168,T9={waking:W0,leaving:c0,returning:Z0,bedtime:S2,device:S0},X3=(e,H)=>q5(60*e,60*H)/60});var E1,B9=l(()=>{"use strict";P();w();B();Z3();U();R();K5();X2();E1=class extends O{constructor(){super(...arguments);this.busy=!1}focus(){this.renderRoot.querySelector(".days button")?.focus()}render(){let C=x2(this.selection),V=(r,t,M)=>a`<button class=${M} ?disabled=${this.busy||!C.length} @click=${()=>this.fire("correct",t)}>
        ${this.t(`rhythm.hours.${r}`)}
      </button>`,L=()=>this.fire("choose",null);return a`<div class="well" @keydown=${r=>r.key==="Escape"&&L()}>
      <div class="row">
        <strong class="grow">${this.t("rhythm.hours.title")}</strong>
        ${F(t1,this.t("common.close"),L)}
      </div>
      <div class="fields">
        <div class="days" role="group" aria-label=${this.t("rhythm.hours.days")}>
          ${this.format.week().map(r=>this.day(r))}
        </div>
        <div class="times">${this.hour("from",0)} ${this.hour("until",1)}</div>
      </div>
      ${j5(this.hass,60*this.selection.from,60*this.selection.until)}
      <div class="buttons">
        ${V("quiet",!0,"filled")} ${V("open",!1,"tonal")}
        ${C.some(r=>this.marks?.[r]!==void 0)?V("restore",null,""):d}
      </div>
    </div>`}day(C){let{days:V}=this.selection,L=V.includes(C),r=()=>this.change({days:L?V.filter(t=>t!==C):[...V,C]});return a`<button aria-pressed=${L} aria-label=${this.format.weekday(C,"long")} @click=${r}>
      ${this.format.weekday(C)}
    </button>`}hour(C,V){let L=t=>{let M=Number(t.target.value);this.change(C==="from"?P9(this.selection,M):{until:M})},r=Array.from({length:24},(t,M)=>V+M);return a`<label>
      <span class="muted">${this.t(`common.${C}`)}</span>
      <select @change=${L}>
        ${r.map(t=>a`<option value=${t} .selected=${R2(t===this.selection[C])}>${this.format.hour(t)}</option>`)}
      </select>
    </label>`}change(C){this.fire("choose",{...this.selection,...C})}fire(C,V){this.dispatchEvent(new CustomEvent(C,{detail:V}))}};E1.styles=[O.styles,S`
      .well { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; padding-top: 4px; }
      .row .round { margin-right: -8px; }
      .fields { display: flex; flex-wrap: wrap; gap: 12px 24px; margin-top: -8px; }
      .days { display: flex; flex: 1 1 280px; gap: 4px; min-width: 0; max-width: 380px; }
      .days button { flex: 1; min-width: 0; padding: 0; background: var(--surface); color: var(--muted); font-size: 0.9em; }
      .days [aria-pressed="true"] { background: var(--link); color: var(--surface); }
      .times, .times label { display: flex; align-items: center; gap: 8px; }
      .times { flex-wrap: wrap; }
      .buttons { justify-content: flex-start; }
    `],p([f({attribute:!1})],E1.prototype,"selection",2),p([f({attribute:!1})],E1.prototype,"marks",2),p([f({attribute:!1})],E1.prototype,"busy",2),E1=p([$("tomte-rhythm-hours")],E1)});function $9(e,H){let C=V=>Math.min(e1,Math.max(0,V-e*e1));return H.map(([V,L])=>[C(V),C(L)]).filter(([V,L])=>V<L)}var R9,LC,X5,D1,F9=l(()=>{"use strict";w();B();z5();m2();U();X2();R9=Array.from({length:24},(e,H)=>H),LC=3,X5=e=>`${100*e/e1}%`;D1=class extends O{render(){let H=this.format.week(),C=Math.floor(this.week.now/e1),V=new Set(this.selection?x2(this.selection):[]);return a`<div class="map" role="img" aria-label=${this.description()}>
        <div class="names">
          ${H.map(L=>a`<span class=${L===C?"today":""}>${this.format.weekday(L)}</span>`)}
        </div>
        <div
          class="days ${this.week.marks?"editable":""}"
          @pointerdown=${this.press}
          @pointermove=${this.drag}
          @pointerup=${this.release}
          @pointercancel=${this.release}
        >
          ${H.map(L=>this.day(L,V))}
        </div>
        <div class="axis">
          ${R9.filter(L=>L%LC===0).map(L=>a`<span>${this.format.hour(L)}</span>`)}
        </div>
      </div>
      ${this.legend()}`}day(H,C){let{activity:V,marks:L,now:r}=this.week,t=Math.max(...V)||1,M=R9.map(A=>24*H+A),i=r-H*e1,o=A=>$9(H,this.week[A]).map(([n,m])=>a`<div
            class=${Z1({band:!0,[A]:!0,"from-yesterday":!n,"into-tomorrow":m===e1})}
            style=${z({left:X5(n),width:X5(m-n)})}
          ></div>`);return a`<div class="day">
      <div class="cells heat">
        ${M.map(A=>a`<i style=${z({"--heat":(V[A]??0)/t})}></i>`)}
      </div>
      ${o("unused")} ${o("quiet")}
      <div class="cells marks">
        ${M.map(A=>a`<i class=${Z1({marked:L?.[A]!==void 0,chosen:C.has(A)})}></i>`)}
      </div>
      ${this.routinesOn(H)}
      ${i>=0&&i<e1?a`<div class="now" style=${z({left:X5(i)})}></div>`:d}
    </div>`}routinesOn(H){return this.week.routines.flatMap(({id:C,kind:V,minute:L,weekdays:r,own:t})=>{let M=C===this.lit;if(L===null||!(M||t&&V!=="device"))return[];if(!r.includes((H+7-Math.floor(L/e1))%7))return[];let i=Z1({routine:!0,lit:M,dim:!M&&this.lit!==void 0});return a`<div class=${i} style=${z({left:X5(L%e1)})}></div>`})}legend(){let{days:H,quiet:C,unused:V,routines:L,marks:r}=this.week,t={busy:H>0,quiet:C.length>0,unused:V.length>0,dot:L.length>0,marked:Object.keys(r??{}).length>0,now:!0};return a`<ul class="legend" aria-hidden="true">
      ${Object.entries(t).map(([M,i])=>i?a`<li><i class=${M}></i>${this.t(`rhythm.legend.${M}`)}</li>`:d)}
    </ul>`}description(){let{format:H}=this,C=H.week().map(V=>{let L=$9(V,this.week.quiet).map(([r,t])=>`${H.clock(r)}–${H.clock(t)}`);return`${H.weekday(V,"long")}: ${L.join(", ")||"–"}`});return`${this.t("rhythm.legend.quiet")}. ${C.join("; ")}`}cellAt({currentTarget:H,clientX:C,clientY:V}){let L=H.getBoundingClientRect(),r=(t,M)=>Math.min(M-1,Math.max(0,Math.floor(t*M)));return{row:r((V-L.top)/L.height,7),hour:r((C-L.left)/L.width,24)}}press(H){!this.week.marks||H.button!==0||(this.anchor=this.cellAt(H),H.currentTarget.setPointerCapture(H.pointerId))}drag(H){this.anchor&&(H.pointerType==="mouse"||this.cellAt(H).hour!==this.anchor.hour)&&this.choose(H)}release(H){H.type==="pointerup"&&this.choose(H),this.anchor=void 0}choose(H){if(!this.anchor)return;let[C,V]=[this.anchor,this.cellAt(H)],L={days:this.format.week().slice(Math.min(C.row,V.row),Math.max(C.row,V.row)+1),from:Math.min(C.hour,V.hour),until:Math.max(C.hour,V.hour)+1};this.dispatchEvent(new CustomEvent("choose",{detail:L}))}};D1.styles=[O.styles,S`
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
    `],p([f({attribute:!1})],D1.prototype,"week",2),p([f({attribute:!1})],D1.prototype,"selection",2),p([f({attribute:!1})],D1.prototype,"lit",2),D1=p([$("tomte-rhythm-map")],D1)});var Y3,E9,_1,D9=l(()=>{"use strict";w();B();k1();U();X1();R();X2();Y3=6,E9=({own:e,kind:H})=>H==="device"?2:e?0:1,_1=class extends O{constructor(){super(...arguments);this.routines=[];this.unfolded=!1}render(){let C=[...this.routines].sort((r,t)=>E9(r)-E9(t)||t.weekdays.length-r.weekdays.length||r.learned-t.learned),V=()=>{this.unfolded=!this.unfolded},L=a`<button aria-expanded=${this.unfolded} @click=${V}>
      ${this.unfolded?this.t("common.fewer"):this.t("common.more",{count:C.length-Y3})}
    </button>`;return a`<h3>${this.t("rhythm.routines")} ${C.length>Y3?L:d}</h3>
      ${C.length?d:a`<p class="muted">${this.t("rhythm.no_routines")}</p>`}
      <ul>
        ${W(this.unfolded?C:C.slice(0,Y3),({id:r})=>r,r=>this.row(r))}
      </ul>`}row(C){let{id:V,kind:L,name:r,minute:t,learned:M,corrected:i}=C,o=V===this.opened,A=[L!=="device"&&r,this.daysOf(C),i&&this.t(t===null?"rhythm.dismissed":"rhythm.moved")];return a`<li class=${t===null?"dismissed":""}>
      <button class="row" aria-expanded=${o} @click=${()=>this.fire("open",o?null:V)}>
        <span class="badge ${L}">${y(T9[L])}</span>
        <span class="grow">
          <span class="name">${L==="device"&&r||this.t(`rhythm.kinds.${L}`)}</span>
          <small>${A.filter(Boolean).join(" · ")}</small>
        </span>
        <time>${this.format.clock(t??M)}</time>
      </button>
      ${o?this.form(C):d}
    </li>`}form({id:C,minute:V,learned:L,spread:r,corrected:t,editable:M}){let i=(m,s={})=>this.fire("correct",{routine_id:C,verdict:m,...s}),o=m=>{m.preventDefault(),i("move",{minute:a1(String(new FormData(m.target).get("time")))})},A=m=>a`<button type="button" @click=${()=>i(m)}>${this.t(`rhythm.${m}`)}</button>`,n=a`<input type="time" name="time" required aria-label=${this.t("rhythm.time")} .value=${B7(V??L)} />
      <button class="filled">${this.t("common.save")}</button>
      ${V===null?d:A("dismiss")} ${t?A("restore"):d}`;return a`<form @submit=${o}>
      <small>${this.t("rhythm.learned",{time:this.format.clock(L),count:r})}</small>
      ${M?n:a`<small>${this.t("rhythm.not_yours")}</small>`}
    </form>`}daysOf({weekdays:C}){if(C.length===7)return this.t("rhythm.every_day");let V=i=>C.includes(i%7),L=C.filter(i=>!V(i+6)),r=L[0]??0,M=Array.from({length:7},(i,o)=>(r+o)%7).filter(V).map(i=>this.format.weekday(i));return L.length===1&&M.length>2?`${M[0]}–${M.at(-1)}`:M.join(", ")}fire(C,V){this.dispatchEvent(new CustomEvent(C,{detail:V}))}};_1.styles=[O.styles,S`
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
    `],p([f({attribute:!1})],_1.prototype,"routines",2),p([f({attribute:!1})],_1.prototype,"opened",2),p([h()],_1.prototype,"unfolded",2),_1=p([$("tomte-rhythm-routines")],_1)});var eC,N1,_9=l(()=>{"use strict";P();w();B();L1();P1();X2();B9();F9();D9();eC={from:13,until:15},N1=class extends k{constructor(){super(...arguments);this.topic="rhythm";this.icon=i0}load(){return this.ask("rhythm/read")}actions(C){if(!C.marks)return d;let V=async()=>{this.selection=this.selection?void 0:{days:[Math.floor(C.now/e1)],...eC},await this.updateComplete,await this.form?.updateComplete,this.form?.focus()};return a`<button aria-expanded=${!!this.selection} @click=${V}>${this.t("rhythm.correct")}</button>`}content(C){let V=C.source==="learned"&&!C.days?"learned_lately":C.source;return a`<div>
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
            ></tomte-rhythm-hours>`:d}
      ${this.config.routines===!1?d:a`<tomte-rhythm-routines
              .hass=${this.hass}
              .routines=${C.routines}
              .opened=${this.opened}
              @open=${this.open}
              @correct=${this.correctRoutine}
            ></tomte-rhythm-routines>`}`}choose({detail:C}){C?this.selection=C:this.closeForm()}closeForm(){this.selection=void 0,this.opener?.focus({preventScroll:!0})}open({detail:C}){this.opened=C??void 0}async correctHours({detail:C}){let V=this.selection?x2(this.selection):[];await this.act(()=>this.ask("rhythm/quiet",{hours:V,quiet:C}))&&this.closeForm()}async correctRoutine({detail:C}){await this.act(()=>this.ask("rhythm/routine",{...C}))&&(this.opened=void 0)}};N1.styles=[k.styles,S`
      :host { --hue: var(--amber); }
      header button { margin-right: -8px; padding: 0 12px; }
      .source { margin: -4px 0 14px; }
    `],p([h()],N1.prototype,"selection",2),p([h()],N1.prototype,"opened",2),p([x1("tomte-rhythm-hours")],N1.prototype,"form",2),p([x1("header button")],N1.prototype,"opener",2);Y("rhythm",N1,[{name:"routines",selector:{boolean:{}},default:!0}])});var rC,tC,u2,N9=l(()=>{"use strict";w();B();U();rC=/(?![\n\t])[\p{Cc}\p{Cf}]/gu,tC=e=>`⟦U+${e.codePointAt(0)?.toString(16).toUpperCase()}⟧`,u2=class extends O{render(){let H=this.t("skills.read_file",{count:this.skill.files.length});return a`<select aria-label=${H} @change=${this.read}>
        <option value="">${H}</option>
        ${this.skill.files.map(C=>a`<option value=${C}>${C}</option>`)}
      </select>
      ${this.text===void 0?d:a`<pre class="well" tabindex="0">${this.text}</pre>`}`}async read(H){let C=H.target,[{name:V,digest:L},r]=[this.skill,C.value];if(this.text=void 0,!r)return;let t=await this.ask("skills/read",{name:V,digest:L,path:r}).then(M=>M.text.replace(rC,tC),M=>this.reasonOf(M));C.value===r&&(this.text=t)}};u2.styles=[O.styles,S`
      select { max-width: 100%; }
      pre { max-height: 360px; margin: 8px 0 0; overflow: auto; font-size: 0.88em; white-space: pre-wrap; }
    `],p([f({attribute:!1})],u2.prototype,"skill",2),p([h()],u2.prototype,"text",2);customElements.define("tomte-skill-files",u2)});var S1,I9=l(()=>{"use strict";P();w();B();U();R();N9();S1=class extends O{constructor(){super(...arguments);this.busy=!1;this.open=!1;this.removing=!1}render(){let{skill:C}=this;if("problem"in C)return a`<article aria-label=${C.name}>
        <h3>${C.name}</h3>
        ${this.warning(r2,this.t("skills.unreadable",{problem:C.problem}))}
        ${this.buttons(d)}
      </article>`;let V=()=>{this.open=!this.open};return a`<article aria-label=${C.name}>
      <div class="row">
        <h3 class="name">${C.name}</h3>
        ${C.approved?a`<span class="chip approved">${y(J2)}${this.t("skills.approved")}</span>`:a`<span class="chip waiting">${this.t("skills.not_approved")}</span>`}
        <button aria-expanded=${this.open} @click=${V}>
          ${this.t(C.approved?"skills.details":"skills.review")}
          ${y(this.open?H5:y1)}
        </button>
      </div>
      <p>${C.description}</p>
      ${this.open?this.review(C):d}
    </article>`}review(C){let{name:V,digest:L}=C,r=C.tools.map(m=>a`<strong>${m.name}</strong>${m.read_only?a` <span class="chip">${this.t("skills.read_only")}</span>`:d}
          <small>${m.description}</small>`),t=C.hosts.map(m=>a`<code>${m}</code>`),M=C.secrets.map(m=>this.secret(C,m)),[i,o,A]=C.approved?["skills.revoke","revoke",{name:V}]:["skills.approve","approve",{name:V,digest:L}],n=this.t("skills.needs_shell",{files:C.needs_shell.join(", ")});return a`${C.needs_shell.length?this.warning(n0,n):d}
      <dl>
        ${this.entries("tools",r)}
        ${this.entries("hosts",t,this.t("skills.hosts_hint"))}
        ${this.entries("secrets",M)}
        ${this.entries("signals",C.signals)}
        <dt>${this.t("skills.files")}</dt>
        <dd>
          <tomte-skill-files .hass=${this.hass} .skill=${C}></tomte-skill-files>
          <small>${this.t("skills.bound")} <code>${L}</code></small>
        </dd>
      </dl>
      ${this.buttons(a`<button class=${C.approved?"tonal":"filled"} ?disabled=${this.busy} @click=${()=>this.change(o,A)}>
          ${this.t(i)}
        </button>`)}`}entries(C,V,L){return a`<dt>${this.t(`skills.${C}`)}</dt>
      <dd>
        ${V.length?a`<ul>${V.map(r=>a`<li>${r}</li>`)}</ul>
                ${L?a`<small>${L}</small>`:d}`:this.t(`skills.no_${C}`)}
      </dd>`}secret({name:C,digest:V},L){let r=M=>this.change("secret",{name:C,digest:V,secret:L.name,value:M}),t=async M=>{M.preventDefault();let i=M.target;await r(String(new FormData(i).get("value")))&&i.reset()};return a`<strong>${L.name}</strong>
      <small>${this.t("skills.secret_for",{hosts:L.hosts.join(", ")})}</small>
      <form class="row" @submit=${t}>
        <input
          name="value" type="password" autocomplete="new-password" required minlength="8" maxlength="4096"
          aria-label=${L.name} placeholder=${this.t(L.set?"skills.secret_set":"skills.secret_unset")}
        />
        <button ?disabled=${this.busy}>${this.t("common.save")}</button>
        ${L.set?a`<button type="button" @click=${()=>r("")}>${this.t("skills.secret_clear")}</button>`:d}
      </form>`}warning(C,V){return a`<div class="well warning">${y(C)}<p>${V}</p></div>`}buttons(C){let{name:V}=this.skill,L=r=>()=>{this.removing=r};return this.removing?V1(this.t("skills.remove_question",{name:V}),[this.t("skills.remove"),()=>this.change("remove",{name:V})],[this.t("common.cancel"),L(!1)]):a`<div class="buttons">
      <button class="danger" @click=${L(!0)}>${this.t("skills.remove")}</button>${C}
    </div>`}};S1.styles=[O.styles,S`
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
    `],p([f({attribute:!1})],S1.prototype,"skill",2),p([f({attribute:!1})],S1.prototype,"change",2),p([f({attribute:!1})],S1.prototype,"busy",2),p([h()],S1.prototype,"open",2),p([h()],S1.prototype,"removing",2);customElements.define("tomte-skill",S1)});async function U9(e){let H=e.filter(L=>!W9(L).some(r=>MC.includes(r))),C=H.reduce((L,r)=>L+r.size,0);if(H.length>200||C>2*2**20)return;let V=H.map(async L=>[W9(L).join("/"),await iC(L)]);return Object.fromEntries(await Promise.all(V))}async function iC(e){return btoa(Array.from(new Uint8Array(await e.arrayBuffer()),H=>String.fromCharCode(H)).join(""))}var MC,W9,z9=l(()=>{"use strict";MC=[".git",".DS_Store","__pycache__"];W9=e=>e.webkitRelativePath?e.webkitRelativePath.split("/").slice(1):[e.name]});var Y5,G9=l(()=>{"use strict";P();w();f3();k1();L1();R();I9();z9();Y5=class extends k{constructor(){super(...arguments);this.topic="skills";this.icon=N0;this.change=(C,V)=>this.act(()=>this.ask(`skills/${C}`,V))}load(){return this.ask("skills/list")}actions({skills:C}){return a`${C.length?this.addButton():d}
      <input type="file" webkitdirectory multiple hidden @change=${this.add} />`}content({skills:C}){return C.length?a`${W(C,V=>V.name,V=>w5("digest"in V&&V.digest,a`<tomte-skill .hass=${this.hass} .skill=${V} .busy=${this.busy} .change=${this.change}></tomte-skill>`))}`:Q(this.icon,this.t("skills.empty"),this.t("skills.empty_hint"),this.addButton())}addButton(){let C=()=>this.renderRoot.querySelector("input")?.click();return a`<button class="tonal" ?disabled=${this.busy} @click=${C}>
      ${y(l0)}${this.t("skills.add")}
    </button>`}async add(C){let V=C.target,L=[...V.files??[]];V.value="",L.length&&await this.act(async()=>{let r=await U9(L);if(!r)throw new Error(this.t("skills.too_large",{files:200,size:2}));await this.ask("skills/add",{files:r})})}};Y5.styles=[k.styles,S`
      :host { --hue: var(--berry); }
      tomte-skill + tomte-skill { padding-top: 20px; border-top: 1px solid var(--line); }
    `];customElements.define("tomte-skills-view",Y5)});var c2,J3=l(()=>{"use strict";c2=["honesty","growth","connection","care"]});function j9(e,H){return e.sittings.filter(C=>C.value===H&&C.outcome==="passed").flatMap(({time:C,undone:V,before:L,after:r})=>[{time:Date.parse(C),change:r-L},...V?[{time:Date.parse(V),change:L-r}]:[]]).sort((C,V)=>V.time-C.time)}function dC(e,H,C,V){let L=e.values[H],r=[[V,L]];for(let{time:t,change:M}of j9(e,H))r.push([t,L],[t,L-M]),L-=M;return[...r,[C,L]]}function K9(e){let H=c2.flatMap(i=>j9(e,i).map(({time:o})=>o)),C=Math.max(Date.now(),...H),V=Math.max(AC,...H.map(i=>C-i))*1.06,L=C-V,r=c2.map(i=>dC(e,i,L,C+V*.04)),t=Math.max(nC,...r.flat().map(([,i])=>Math.abs(i-Q9))),M=r.map(i=>{let o=i.map(([A,n])=>`${(A-L)/V*96},${20-(n-Q9)/t*18}`);return a`<svg class="chart" viewBox="0 0 100 40" preserveAspectRatio="none" aria-hidden="true">
      ${l5`<path class="start" d="M0 20H100" /><path class="area" d="M100,20 ${o.join(" ")} 0,20Z" /><path class="line" d="M${o.join(" ")}" />`}
    </svg>`});return{from:L,lines:Object.fromEntries(c2.map((i,o)=>[i,M[o]]))}}var AC,nC,Q9,q9,X9=l(()=>{"use strict";w();J3();AC=168*36e5,nC=.06,Q9=.5,q9={honesty:"lake",growth:"moss",connection:"amber",care:"berry"}});var Y9,J9=l(()=>{"use strict";w();Y9=S`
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
`});var H6,mC,sC,pC,C6,Z2,V6=l(()=>{"use strict";P();w();B();z5();k1();m2();L1();R();P1();X9();J9();J3();H6=4,mC=200,sC=10,pC={yes:J2,no:t1,veto:L3,abstain:e5},C6=e=>z({"--hue":`var(--${q9[e]})`}),Z2=class extends k{constructor(){super(...arguments);this.topic="soul";this.icon=$0;this.more=0}load(){return this.ask("soul/read",{limit:mC,language:this.hass.language})}actions({pace:C}){return C?d:a`<span class="chip">${this.t("soul.frozen")}</span>`}content(C){return a`<p class="purpose">${C.charter.purpose}</p>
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
      </div>`}weight(C){return(C*100).toLocaleString(this.hass.language,{maximumFractionDigits:1})}values(C){let{from:V,lines:L}=K9(C);return a`<section>
      <h3>${this.t("soul.values")}</h3>
      <ul class="values">
        ${c2.map(r=>a`<li class="well" style=${C6(r)} title=${this.t(`soul.puts_first.${r}`)}>
              <p>${this.t(`soul.names.${r}`)}<strong>${Math.round(C.values[r]*100)}</strong></p>
              ${L[r]}
            </li>`)}
      </ul>
      <small>${this.t("soul.scale",{date:this.format.of(V/1e3,{day:"numeric",month:"long"})})}</small>
    </section>`}habits({habits:C}){let V=W(C,({id:L})=>L,L=>this.habit(L));return a`<section>
      <h3>${this.t("soul.habits")}</h3>
      ${C.length?a`<ul class="habits">${V}</ul>`:a`<p class="muted">${this.t("soul.no_habits")}</p>`}
    </section>`}habit({id:C,text:V,fades:L,private:r}){let t=L?this.t("soul.fades",{when:this.format.relative(L)}):this.t("soul.stays"),M=a` · <span>${y(n1)}${this.t("common.private")}</span>`,i=this.undoing===C;return a`<li>
      <div class="row">
        <span class="grow">${V}<small>${t}${r?M:d}</small></span>
        ${i?d:F(t3,this.t("soul.drop",{habit:V}),this.asking(C))}
      </div>
      ${i?this.question("soul.drop_question","soul/undo_habit",{habit_id:C}):d}
    </li>`}parliament(C){let V=C.slice(0,Math.max(1,Number(this.config.sittings)||H6)+this.more),L=()=>{this.more+=sC};return a`<section>
      <h3>${this.t("soul.parliament")}</h3>
      ${C.length?d:a`<p class="muted">${this.t("soul.no_sittings")}</p>`}
      ${W(V,({id:r})=>r,r=>this.sitting(r))}
      ${V.length<C.length?a`<button @click=${L}>${this.t("soul.earlier")}</button>`:d}
    </section>`}sitting(C){let{value:V,direction:L,outcome:r,undone:t,voices:M,reason:i}=C,o=r==="passed"&&!t,A=o?` · ${this.weight(C.before)} → ${this.weight(C.after)}`:"",n={passed:L==="up"?t0:e0,rejected:t1,vetoed:L3};return a`<details class="sitting" style=${C6(V)}>
      <summary class="row">
        <span class=${Z1({badge:!0,idle:!o})}>${y(t?t3:n[r])}</span>
        <span class="grow">
          ${this.t(`soul.${L}.${V}`)}
          <small>${this.t(`soul.outcomes.${t?"undone":r}`)}${A} · ${this.format.relative(t??C.time)}</small>
        </span>
        ${y(y1)}
      </summary>
      <div class="minutes">
        ${t?a`<small>${this.t("soul.outcomes.passed")} · ${this.format.relative(C.time)}</small>`:d}
        ${i?a`<p>${i}</p>`:a`<p class="muted">${this.t("soul.withheld")}</p>`}
        ${M.length?a`<ul class="voices">${M.map(m=>this.voice(m))}</ul>`:a`<p class="muted">${this.t("soul.unheard")}</p>`}
        ${o&&this.hass.user.is_admin?this.undo(C):d}
      </div>
    </details>`}voice({voice:C,ballot:V,counts:L,words:r}){let t=this.t(`soul.ballots.${V}`);return a`<li class=${Z1({counts:L,[V]:!0})}>
      ${y(pC[V])}
      <div class="grow">
        <strong>${this.t(`soul.voices.${C}`)}</strong>
        <small>${L?t:`${t} · ${this.t("soul.no_vote")}`}</small>
        ${r?a`<p>${r}</p>`:d}
      </div>
    </li>`}undo({id:C}){return this.undoing===C?this.question("soul.undo_question","soul/undo",{sitting_id:C}):a`<div class="buttons"><button ?disabled=${this.busy} @click=${this.asking(C)}>${this.t("soul.undo")}</button></div>`}question(C,V,L){let r=()=>{this.undoing=void 0,this.act(()=>this.ask(V,L))};return V1(this.t(C),[this.t("common.undo"),r],[this.t("soul.keep"),this.asking()])}asking(C){return()=>{this.undoing=C}}};Z2.styles=[k.styles,Y9],p([h()],Z2.prototype,"more",2),p([h()],Z2.prototype,"undoing",2);Y("soul",Z2,[{name:"sittings",selector:{number:{min:1,max:50,mode:"box"}},default:H6}])});var lC={};var L6=l(()=>{X7();d4();v9();g9();w9();_9();G9();V6()});var vC,xC,I1,e6=l(()=>{"use strict";P();w();B();L1();R();q3();O5();vC=4e3,xC=["remember","remind","recall"],I1=class extends k{constructor(){super(...arguments);this.topic="chat";this.icon=a0;this.lines=[];this.choices=[];this.endTurn=()=>{};this.conversation=Date.now().toString(36)}async load(){return this.lines.length?this.data??[]:y5(this.hass,"chat")}content(C){let V=({own:M,text:i})=>a`<p class="line ${M?"own":""}">${i}</p>`,L=this.busy&&this.lines.at(-1)?.own,r=M=>{M.preventDefault(),this.input?.focus();let i=this.input?.value.trim()??"";this.input&&!this.busy&&(this.input.value=""),this.send(i)},t=this.t("chat.write");return a`<div class="lines" role="log">
        ${this.lines.length?this.lines.map(V):this.welcome(C)}
        ${L?a`<p class="line thinking">${this.t("chat.thinking")}</p>`:d}
        ${this.busy?d:J1(this.t("chat.choices"),this.choices,M=>this.send(M))}
      </div>
      <form @submit=${r}>
        <input maxlength=${vC} autocomplete="off" enterkeyhint="send" aria-label=${t} placeholder=${t} />
        ${this.busy?F(E0,this.t("chat.stop"),()=>this.endTurn()):a`<button class="round filled" aria-label=${this.t("chat.send")}>${y(R0)}</button>`}
      </form>`}updated(C){this.lines.length&&(C.has("lines")||C.has("busy"))&&this.renderRoot.querySelector(".lines")?.scrollTo(0,1e9)}welcome(C){let V=M=>{this.input&&(this.input.value=M),this.input?.focus()},L=M=>{let i=this.t(`chat.openers.${M}`);return a`<button @click=${()=>V(`${i} `)}>${i}…</button>`},r=C.map(({text:M})=>M),t=M=>C[r.indexOf(M)]?.acts?V(M):this.send(M);return a`<div class="empty">
      ${G5()}
      <strong>${this.t("chat.hello",{name:this.hass.user.name})}</strong>
      <p>${this.t("chat.private")}</p>
      ${J1(this.t("chat.suggestions"),r,t)}
      <div class="buttons">${xC.map(L)}</div>
    </div>`}async send(C){if(!C||this.busy)return;let{lines:V,choices:L}=this;this.lines=[...V,{own:!0,text:C}],this.choices=[],!await this.act(()=>this.converse(C))&&this.lines.at(-1)?.own&&(this.lines=V,this.choices=L,this.input&&(this.input.value||=C))}async converse(C){let{connection:V,language:L}=this.hass,r=new Promise(i=>{this.endTurn=i}),t=this.endTurn,M=await V.subscribeMessage(({say:i,choices:o})=>{o?this.choices=o:i===void 0?t():this.hear(i)},{type:"tomte/chat",text:C,language:L,conversation:this.conversation},{resubscribe:!1});if(V.addEventListener("disconnected",t),await r,V.removeEventListener("disconnected",t),!V.connected)throw new Error(this.t("common.no_connection"));await M()}hear(C){let V=this.lines.at(-1);this.lines=V&&!V.own?[...this.lines.slice(0,-1),{own:!1,text:`${V.text} ${C}`}]:[...this.lines,{own:!1,text:C}]}};I1.styles=[k.styles,Q5,A2,S`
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
      .empty .replies { justify-content: center; }
      .empty .buttons { justify-content: center; gap: 0; }
      .empty .buttons button { flex: initial; padding: 0 10px; font-weight: 400; }
      .lines > .replies { padding: 4px; }
      form { display: flex; gap: 8px; }
      input { flex: 1; padding: 0 16px; border-radius: 20px; }
    `],p([h()],I1.prototype,"lines",2),p([h()],I1.prototype,"choices",2),p([x1("input")],I1.prototype,"input",2),I1=p([$("tomte-chat-view")],I1)});var uC,e2,r6=l(()=>{"use strict";P();w();B();L1();R();o1();uC=["7","14","28"],e2=class extends k{constructor(){super(...arguments);this.topic="preview";this.icon=u0;this.span="7"}async load(){return new URLSearchParams(location.search).has("show")&&(this.replay??=await this.read()),{}}read(){return this.ask("preview/read",{days:Number(this.span)})}content(){let C=uC.map(r=>[r,this.t("preview.days",{count:Number(r)})]),V=r=>{this.span=r},L=()=>this.act(async()=>{this.replay=await this.read()});return a`<div>
        <p class="muted">${this.t("preview.about")}</p>
        <div class="ask">
          ${a2(this.t("preview.span"),C,this.span,V)}
          <button class="filled" ?disabled=${this.busy} @click=${L}>${this.t("preview.run")}</button>
        </div>
      </div>
      ${this.busy?S5(this.t("common.loading")):this.replay?this.result(this.replay):d}`}result({days:C,messages:V,held:L}){let r=[...V,...L].sort((o,A)=>Date.parse(A.time)-Date.parse(o.time));if(!r.length){let o=C>=1?"calm":"no_history";return Q(H3,this.t(`preview.${o}.title`),this.t(`preview.${o}.hint`))}let t=o=>this.format.date(o.time),M=new Map;for(let o of r)M.set(t(o),[...M.get(t(o))??[],o]);let i=this.t("preview.days",{count:Math.ceil(C)});return a`<p class="well" role="status">${this.t("preview.summary",{count:V.length,period:i})}</p>
      ${[...M].map(([o,A])=>a`<section><h3>${o}</h3><ul>${A.map(n=>this.entry(n))}</ul></section>`)}`}entry({time:C,text:V,urgency:L,silent:r,reason:t}){let M=t?"held":L==="urgent"?"urgent":r?"silent":"sent",i={held:r5,urgent:Y2,silent:H3,sent:U1},o=`reasons.held.${t}`;return a`<li class="row ${M}">
      <span class="badge">${y(i[M])}</span>
      <div class="grow">
        <p>${V}</p>
        <small>${this.format.time(C)} · ${this.t(i1(o)?o:`preview.kinds.${M}`)}</small>
      </div>
    </li>`}};e2.styles=[k.styles,S`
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
    `],p([h()],e2.prototype,"span",2),p([h()],e2.prototype,"replay",2),e2=p([$("tomte-preview-view")],e2)});var cC,ZC,hC,SC,h2,t6=l(()=>{"use strict";P();w();B();L1();X1();R();K5();o1();cC=["quiet","normal","chatty"],ZC=["waking","leaving","returning","bedtime","device"],hC=["outside_door","lock","hot","fridge","neuron"],SC=["22:00","07:00"],h2=class extends k{constructor(){super(...arguments);this.topic="settings";this.icon=H0;this.erasure="idle"}heading(){return this.t("settings.heading",{name:this.hass.user.name})}async load(){let[C,V]=await Promise.all([this.ask("settings/read"),this.ask("consent/read")]);return{...C,consent:V}}content(C){let V=cC.map(o=>[o,this.t(`settings.levels.${o}.name`)]),{provider:L,provider_name:r,training:t,routines:M}=C.consent,i=o=>this.save("consent/set",o,{consent:{...C.consent,...o}});return a`<section>
        <h3>${this.t("settings.talkativeness")}</h3>
        <div>
          ${a2(this.t("settings.talkativeness"),V,C.talkativeness,o=>this.set({talkativeness:o}))}
          <small>${this.t(`settings.levels.${C.talkativeness}.hint`)}</small>
        </div>
        ${this.toggle("check_ins",C.check_ins,o=>this.set({check_ins:o}))}
        ${this.quietWindow(C)}
        ${C.may_wake?this.chips("may_wake","settings.may_wake.kinds",hC,C.may_wake,o=>this.set({may_wake:o})):d}
        ${this.chips("watched","rhythm.kinds",ZC,C.watched_routines,o=>this.set({watched_routines:o}))}
      </section>
      ${C.muted.length?this.muted(C.muted):d}
      <section>
        <h3>${this.t("settings.privacy")}</h3>
        ${this.toggle("link_only",C.link_only,o=>this.set({link_only:o}))}
        ${r?this.toggle("provider",L,o=>i({provider:o}),r):d}
        ${this.toggle("training",t,o=>i({training:o}))}
        ${M===void 0?d:this.toggle("routines",M,o=>i({routines:o}))}
        ${this.ownData()}
      </section>`}async save(C,V,L){let r=this.data;this.data=r&&{...r,...L},await this.act(()=>this.ask(C,{...V}))||(this.data=r)}set(C){return this.save("settings/set",C,C)}setWindow(C,V){let L={start:a1(C??"00:00"),end:a1(V??"00:00")};return this.save("settings/set",{quiet:L},{quiet_start:C,quiet_end:V})}toggle(C,V,L,r=""){return g5(this.t(`settings.${C}.name`,{name:r}),this.t(`settings.${C}.hint`,{name:r}),V,L)}quietWindow({quiet_start:C,quiet_end:V}){let L=({currentTarget:t})=>{let[M,i]=[...t.querySelectorAll("input")].map(({value:o})=>o);M&&i&&M!==i&&this.setWindow(M,i)},r=(t,M)=>a`<label><span class="muted">${this.t(`common.${t}`)}</span><input type="time" required value=${M??""} /></label>`;return a`<div>
      ${this.toggle("window",C!==null,t=>t?this.setWindow(...SC):this.setWindow(null,null))}
      ${C?a`<div class="wrap" @change=${L}>${r("from",C)} ${r("until",V)}</div>`:d}
      ${C&&V?j5(this.hass,a1(C),a1(V)):d}
    </div>`}chips(C,V,L,r,t){let M=this.t(`settings.${C}.name`),i=o=>{let A=r.includes(o);return a`<button aria-pressed=${A} @click=${()=>t(A?r.filter(m=>m!==o):[...r,o])}>${this.t(`${V}.${o}`)}</button>`};return a`<div>
      ${M}<small>${this.t(`settings.${C}.hint`)}</small>
      <div class="wrap" role="group" aria-label=${M}>${L.map(i)}</div>
    </div>`}muted(C){let V=L=>a`<li class="row">
        <span class="grow">${this.nameOf(L)}</span>
        <button @click=${()=>this.act(()=>this.ask("settings/unmute",{subject:L}))}>${this.t("settings.unmute")}</button>
      </li>`;return a`<section><h3>${this.t("settings.muted")}</h3><ul>${C.map(V)}</ul></section>`}nameOf(C){let[V,...L]=C.split(":");if(V==="noticed"&&i1(`settings.noticed.${L[0]}`))return this.t(`settings.noticed.${L[0]}`);let r=L.map(M=>this.hass.states[M]?.attributes.friendly_name).find(Boolean),t=i1(`settings.subjects.${V}`)?this.t(`settings.subjects.${V}`):void 0;return[r,t].filter(Boolean).join(" · ")||C}ownData(){let C=r=>()=>{this.erasure=r},V=async()=>{let r=await this.act(()=>this.ask("settings/erase"));this.erasure=r?"done":"idle",r&&this.dispatchEvent(new Event("erased",{bubbles:!0}))},L=(r,t,M,i)=>a`<div class="row">
        <span class="grow">${this.t(`settings.${r}.name`)}<small role="status">${this.t(`settings.${r}.${t}`)}</small></span>
        <button class=${M} ?disabled=${this.busy} @click=${i}>${this.t(`settings.${r}.button`)}</button>
      </div>`;return a`${L("export","hint","tonal",()=>this.act(()=>this.download()))}
    ${this.erasure==="asking"?V1(this.t("settings.erase.question"),[this.t("settings.erase.yes"),V],[this.t("common.cancel"),C("idle")]):L("erase",this.erasure==="done"?"done":"hint","tonal danger",C("asking"))}`}async download(){let C=[],V;do{let r=await this.ask("settings/export",{after:V});C.push(r.records.map(t=>`${JSON.stringify(t)}
`).join("")),V=r.next??void 0}while(V);let L=document.createElement("a");L.href=URL.createObjectURL(new Blob(C,{type:"application/jsonl"})),L.download=`tomte-${new Date().toISOString().slice(0,10)}.jsonl`,L.click(),setTimeout(()=>URL.revokeObjectURL(L.href),6e4)}};h2.styles=[k.styles,S`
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
    `],p([h()],h2.prototype,"erasure",2),h2=p([$("tomte-settings-view")],h2)});var M6={};a6(M6,{Panel:()=>W1});var J5,W1,i6=l(()=>{"use strict";P();w();B();U();R();e6();r6();t6();J5={pulse:"tomte-pulse-card",chat:"tomte-chat-view",agenda:"tomte-agenda-card",rhythm:"tomte-rhythm-card",noticed:"tomte-noticed-card",memory:"tomte-memory-card",dream:"tomte-dream-card",soul:"tomte-soul-card",preview:"tomte-preview-view",skills:"tomte-skills-view",settings:"tomte-settings-view"},W1=class extends O{constructor(){super(...arguments);this.narrow=!1;this.route={prefix:"/tomte",path:""};this.views=new Map}get pages(){let C=V=>V==="chat"?this.narrow:V!=="skills"||this.hass.user.is_admin;return Object.keys(J5).filter(V=>C(V)&&customElements.get(J5[V]))}shouldUpdate(C){for(let V of this.views.values())V.hass=this.hass;return super.shouldUpdate(C)}render(){let C=this.pages.find(M=>this.route.path===`/${M}`)??"pulse",V=C==="pulse"&&!this.narrow?["pulse","chat"]:[C],L=()=>this.dispatchEvent(new Event("hass-toggle-menu",{bubbles:!0,composed:!0})),r=M=>a`<a href="${this.route.prefix}/${M}" aria-current=${M===C?"page":"false"}>
        ${this.t(`${M}.title`)}
      </a>`,t=!this.narrow&&this.hass.dockedSidebar!=="always_hidden";return a`<header>
        ${t?d:F(y0,this.t("panel.menu"),L)}
        ${this.narrow?d:a`<h1>Tomte</h1>`}
        <nav aria-label="Tomte">${this.pages.map(r)}</nav>
      </header>
      <main class=${C} @erased=${()=>this.views.delete("chat")}>${V.map(M=>this.view(M))}</main>`}updated(C){(C.has("narrow")||C.has("route")&&C.get("route")?.path!==this.route.path)&&(this.renderRoot.querySelector("[aria-current=page]")?.scrollIntoView({inline:"center",block:"nearest"}),this.renderRoot.querySelector("main")?.scrollTo(0,0))}view(C){let V=this.views.get(C);return V||(V=document.createElement(J5[C]),V.setConfig?.({type:`custom:${J5[C]}`}),V.hass=this.hass,this.views.set(C,V)),V}};W1.styles=[O.styles,S`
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
      main:is(.agenda, .preview, .settings, .skills) { padding-inline: max(16px, 50% - 380px); }
      :host([narrow]) main { padding: 8px; }
      tomte-chat-view { position: sticky; top: 0; align-self: stretch; min-height: 320px; max-height: calc(100dvh - 104px); }
      :host([narrow]) tomte-chat-view { max-height: none; }
    `],p([f({type:Boolean,reflect:!0})],W1.prototype,"narrow",2),p([f({attribute:!1})],W1.prototype,"route",2),W1=p([$("tomte-panel")],W1)});customElements.whenDefined("home-assistant").then(async()=>{await Promise.resolve().then(()=>(L6(),lC)),await Promise.resolve().then(()=>(i6(),M6))});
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
lit-html/directives/repeat.js:
lit-html/async-directive.js:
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
lit-html/directives/live.js:
lit-html/directives/ref.js:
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
