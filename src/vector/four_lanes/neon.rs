//! NEON's instructions.

use std::arch::aarch64::*;

pub type Register = uint32x4_t;

macro_rules! neon {
    ($intrinsics:expr) => {
        // SAFETY: every 64-bit ARM processor has NEON, and none of these intrinsics touches memory.
        unsafe { $intrinsics }
    };
}

#[inline(always)]
pub fn from_lanes(lanes: [u32; 4]) -> Register {
    zerocopy::transmute!(lanes)
}

#[inline(always)]
pub fn to_lanes(a: Register) -> [u32; 4] {
    zerocopy::transmute!(a)
}

#[inline(always)]
pub fn and(a: Register, b: Register) -> Register {
    neon!(vandq_u32(a, b))
}

#[inline(always)]
pub fn or(a: Register, b: Register) -> Register {
    neon!(vorrq_u32(a, b))
}

#[inline(always)]
pub fn without(a: Register, b: Register) -> Register {
    neon!(vbicq_u32(a, b))
}

#[inline(always)]
pub fn plus(a: Register, b: Register) -> Register {
    neon!(vaddq_u32(a, b))
}

#[inline(always)]
pub fn minus(a: Register, b: Register) -> Register {
    neon!(vsubq_u32(a, b))
}

#[inline(always)]
pub fn equal_lanes(a: Register, b: Register) -> Register {
    neon!(vceqq_u32(a, b))
}

#[inline(always)]
pub fn equal_bytes(a: Register, b: Register) -> Register {
    neon!(vreinterpretq_u32_u8(vceqq_u8(vreinterpretq_u8_u32(a), vreinterpretq_u8_u32(b))))
}

/// Rounds up.
#[inline(always)]
pub fn average_bytes(a: Register, b: Register) -> Register {
    neon!(vreinterpretq_u32_u8(vrhaddq_u8(vreinterpretq_u8_u32(a), vreinterpretq_u8_u32(b))))
}

/// Each byte of `b` picks a byte of `a`, or 0 if it is past 15.
#[inline(always)]
pub fn shuffle(a: Register, b: Register) -> Register {
    neon!(vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(a), vreinterpretq_u8_u32(b))))
}

#[inline(always)]
pub fn to_float(a: Register) -> Register {
    neon!(vreinterpretq_u32_f32(vcvtq_f32_u32(a)))
}

/// A bit for each lane that is all ones. The others must be 0.
#[inline(always)]
pub fn full_lanes(a: Register) -> u32 {
    neon!(vaddvq_u32(vandq_u32(a, from_lanes([1, 2, 4, 8]))))
}

/// The instruction reads only the low byte of a distance, so that is first capped.
#[inline(always)]
pub fn shift_left(a: Register, b: Register) -> Register {
    neon!(vshlq_u32(a, vreinterpretq_s32_u32(vminq_u32(b, vdupq_n_u32(32)))))
}

#[inline(always)]
pub fn shift_right(a: Register, b: Register) -> Register {
    neon!(vshlq_u32(a, vnegq_s32(vreinterpretq_s32_u32(vminq_u32(b, vdupq_n_u32(32))))))
}

/// The low and the high halves of four numbers.
#[inline(always)]
pub fn unzip(first: [u64; 2], second: [u64; 2]) -> (Register, Register) {
    let [a, b]: [Register; 2] = zerocopy::transmute!([first, second]);
    neon!((vuzp1q_u32(a, b), vuzp2q_u32(a, b)))
}
