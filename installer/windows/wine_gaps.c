/* Stands in, inside the build's Wine prefix only, for two parts of Windows 10 that Wine 8 lacks. */
#include <windows.h>
#include <ntsecapi.h>

/* bcryptprimitives.dll, where Rust libraries get random numbers. */
BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }

/* Every function of icuuc.dll. Qt links to it for text encodings that Greenroom never asks of it. */
void *nothing(void) { return NULL; }
