//! WebAssembly's simd128 instructions.

use std::arch::wasm32::*;

pub type Register = v128;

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
    v128_and(a, b)
}

#[inline(always)]
pub fn or(a: Register, b: Register) -> Register {
    v128_or(a, b)
}

#[inline(always)]
pub fn without(a: Register, b: Register) -> Register {
    v128_andnot(a, b)
}

#[inline(always)]
pub fn plus(a: Register, b: Register) -> Register {
    u32x4_add(a, b)
}

#[inline(always)]
pub fn minus(a: Register, b: Register) -> Register {
    u32x4_sub(a, b)
}

#[inline(always)]
pub fn equal_lanes(a: Register, b: Register) -> Register {
    u32x4_eq(a, b)
}

#[inline(always)]
pub fn equal_bytes(a: Register, b: Register) -> Register {
    u8x16_eq(a, b)
}

/// Rounds up.
#[inline(always)]
pub fn average_bytes(a: Register, b: Register) -> Register {
    u8x16_avgr(a, b)
}

/// Each byte of `b` picks a byte of `a`, or 0 if it is past 15.
#[inline(always)]
pub fn shuffle(a: Register, b: Register) -> Register {
    u8x16_swizzle(a, b)
}

#[inline(always)]
pub fn to_float(a: Register) -> Register {
    f32x4_convert_i32x4(a)
}

/// A bit for each lane that is all ones. The others must be 0.
#[inline(always)]
pub fn full_lanes(a: Register) -> u32 {
    u32x4_bitmask(a).into()
}

/// There is no shift by a distance for each lane, so it multiplies.
#[inline(always)]
pub fn shift_left(a: Register, b: Register) -> Register {
    u32x4_mul(a, power_of_two(b))
}

#[inline(always)]
pub fn shift_right(a: Register, b: Register) -> Register {
    let factor = power_of_two(u32x4_sub(u32x4_splat(31), b));
    let low = u64x2_shr(u64x2_extmul_low_u32x4(a, factor), 31);
    let high = u64x2_shr(u64x2_extmul_high_u32x4(a, factor), 31);
    u32x4_shuffle::<0, 2, 4, 6>(low, high)
}

/// The low and the high halves of four numbers.
#[inline(always)]
pub fn unzip(first: [u64; 2], second: [u64; 2]) -> (Register, Register) {
    let a = u64x2(first[0], first[1]);
    let b = u64x2(second[0], second[1]);
    (u32x4_shuffle::<0, 2, 4, 6>(a, b), u32x4_shuffle::<1, 3, 5, 7>(a, b))
}

/// Each byte of a lane looks up its share of the power. An exponent of 32 or more gives 0.
#[inline(always)]
fn power_of_two(exponent: Register) -> Register {
    let capped = u32x4_min(exponent, u32x4_splat(32));
    let in_every_byte = u8x16_swizzle(capped, u32x4(0, 0x0404_0404, 0x0808_0808, 0x0C0C_0C0C));
    u8x16_swizzle(u64x2(0x8040_2010_0804_0201, 0), u8x16_sub(in_every_byte, u32x4_splat(0x1810_0800)))
}
