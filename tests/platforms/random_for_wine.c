/* bcryptprimitives.dll, which Windows 10 has and Wine 8 lacks. Rust's standard library imports this. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T size) {
  return RtlGenRandom(bytes, (ULONG)size);
}
