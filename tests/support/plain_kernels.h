#pragma once

#include "games/bubbles/coach/bitboard/kernels.h"
#include "games/code/coach/scoring/kernels.h"

// The solvers' inner loops without vectors, to check and time the real ones against.
namespace parlor::test {

code::Kernels plainCodeKernels(int length);
const bubbles::KernelSet& plainBubbleKernels();

} // namespace parlor::test
