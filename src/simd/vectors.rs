//! The vector types of each kernel, and the few operations that differ between them.

#![allow(dead_code, reason = "each processor uses only its own kernels")]

use fearless_simd::prelude::*;
use fearless_simd::{Fallback, u8x16, u8x32, u8x64, u16x8, u16x32, u32x4, u32x16};

/// An instruction set, with vectors of one width.
pub(crate) trait Vectors: Sized {
    type Simd: Simd;
    /// A block of the join. Two registers share the work of finding a query's entries.
    type Block: SimdInt<Self::Simd, Element = u8>;
    type Bytes: SimdInt<Self::Simd, Element = u8>;
    type Halves: SimdInt<Self::Simd, Element = u16, ByteVector = Self::Bytes>;
    type Words: SimdInt<Self::Simd, Element = u32, ByteVector = Self::Bytes>;

    /// Whether a kernel gets a copy of its inner loop for each common length, which is faster.
    const UNROLLED: bool = true;

    /// Moves the `kept` lanes to the front. The others may hold anything.
    #[inline(always)]
    fn pack(words: Self::Words, kept: Mask<Self>) -> Self::Words {
        words.compress(kept)
    }

    /// 0, 1, 2 and so on.
    #[inline(always)]
    fn lane_numbers(simd: Self::Simd) -> Self::Words {
        Self::Words::from_fn(simd, |lane| lane as u32)
    }

    /// Takes the first `rows` vectors, a power of two, as a matrix, and gives its elements column by
    /// column. That takes log `rows` perfect shuffles.
    #[inline(always)]
    fn transpose<S: Simd, L: SimdBase<S>>(mut vectors: [L; 16], rows: usize) -> [L; 16] {
        for _ in 0..rows.ilog2() {
            let old = vectors;
            for i in 0..rows / 2 {
                (vectors[2 * i], vectors[2 * i + 1]) = old[i].interleave(old[i + rows / 2]);
            }
        }
        vectors
    }

    /// Takes the 512 bytes of `from` as a matrix with 16 rows, and gives them column by column.
    #[inline(always)]
    fn transpose_bytes(simd: Self::Simd, from: &[u8], to: &mut [u8]) {
        let mut vectors = [u8x64::splat(simd, 0); 8];
        for (vector, bytes) in vectors.iter_mut().zip(from.as_chunks::<64>().0) {
            *vector = u8x64::from_slice(simd, bytes);
        }
        for _ in 0..4 {
            let old = vectors;
            for i in 0..4 {
                (vectors[2 * i], vectors[2 * i + 1]) = old[i].interleave(old[i + 4]);
            }
        }
        for (vector, bytes) in vectors.iter().zip(to.as_chunks_mut::<64>().0) {
            vector.store_slice(bytes);
        }
    }

    /// The entry of `table` for each lane of `indices`, which are below 16.
    #[inline(always)]
    fn look_up(table: &[u32; 16], indices: Self::Words) -> Self::Words {
        Self::Words::from_fn(indices.token(), |lane| table[indices[lane] as usize % 16])
    }
}

/// Some lanes of a vector of words.
pub(crate) type Mask<V> = <<V as Vectors>::Words as SimdBase<<V as Vectors>::Simd>>::Mask;

/// Vectors in plain Rust.
pub(super) struct Portable;

impl Vectors for Portable {
    type Simd = Fallback;
    type Block = u8x32<Fallback>;
    type Bytes = u8x16<Fallback>;
    type Halves = u16x8<Fallback>;
    type Words = u32x4<Fallback>;

    /// Each operation here is a loop over lanes, so copies of a kernel take very long to compile.
    const UNROLLED: bool = false;

    #[inline(never)]
    fn transpose<S: Simd, L: SimdBase<S>>(vectors: [L; 16], rows: usize) -> [L; 16] {
        let mut result = vectors;
        for (row, vector) in vectors[..rows].iter().enumerate() {
            for (column, &element) in vector.as_slice().iter().enumerate() {
                let at = column * rows + row;
                result[at / L::LEN % 16][at % L::LEN] = element;
            }
        }
        result
    }

    fn transpose_bytes(_: Fallback, from: &[u8], to: &mut [u8]) {
        for (at, byte) in to[..512].iter_mut().enumerate() {
            *byte = from[at % 16 * 32 + at / 16];
        }
    }

    #[inline]
    fn pack(mut words: Self::Words, kept: Mask<Self>) -> Self::Words {
        let (kept, mut len) = (kept.to_bitmask(), 0);
        for lane in 0..Self::Words::LEN {
            words[len % Self::Words::LEN] = words[lane];
            len += (kept >> lane & 1) as usize;
        }
        words
    }
}

pub(super) struct Bits512<S>(S);

impl<S: Simd> Vectors for Bits512<S> {
    type Simd = S;
    type Block = u8x64<S>;
    type Bytes = u8x64<S>;
    type Halves = u16x32<S>;
    type Words = u32x16<S>;

    #[inline(always)]
    fn look_up(table: &[u32; 16], indices: Self::Words) -> Self::Words {
        u32x16::load_array(indices.simd, *table).swizzle_dyn(bytes_of(indices).to_bytes())
    }
}

/// Each lane's number, spread to the numbers of that lane's four bytes.
#[inline(always)]
fn bytes_of<S: Simd, W: SimdInt<S, Element = u32>>(lanes: W) -> W {
    lanes * 0x0404_0404 + u32::from_ne_bytes([0, 1, 2, 3])
}

/// For each set of lanes, their numbers in order.
#[repr(align(32))]
struct Orders([[u32; 8]; 256]);

const ORDERS: &Orders = &{
    let mut orders = [[0; 8]; 256];
    let mut set = 1usize;
    while set < 256 {
        let lane = set.ilog2();
        orders[set] = orders[set ^ 1 << lane];
        orders[set][set.count_ones() as usize - 1] = lane;
        set += 1;
    }
    Orders(orders)
};

/// Four lanes, which one table look-up packs, as in NEON and WebAssembly.
pub(super) struct Bits128<S>(S);

impl<S: Simd> Vectors for Bits128<S> {
    type Simd = S;
    type Block = u8x64<S>;
    type Bytes = u8x16<S>;
    type Halves = u16x8<S>;
    type Words = u32x4<S>;

    #[inline(always)]
    fn pack(words: Self::Words, kept: Mask<Self>) -> Self::Words {
        let lanes = u32x4::from_slice(words.simd, &ORDERS.0[kept.to_bitmask() as usize % 16][..4]);
        words.swizzle_dyn_within_blocks(bytes_of(lanes).to_bytes())
    }

    #[inline(always)]
    fn look_up(table: &[u32; 16], indices: Self::Words) -> Self::Words {
        let half = indices.combine(indices);
        Bits512::look_up(table, half.combine(half))
            .split()
            .0
            .split()
            .0
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) mod avx2 {
    use std::arch::x86_64::_mm256_permutevar8x32_epi32;

    use fearless_simd::{Avx2, i32x8, u16x16, u32x8};

    use super::*;

    pub(crate) struct Avx2Vectors;

    impl Vectors for Avx2Vectors {
        type Simd = Avx2;
        type Block = u8x64<Avx2>;
        type Bytes = u8x32<Avx2>;
        type Halves = u16x16<Avx2>;
        type Words = u32x8<Avx2>;

        /// `compress` also clears the other lanes, which takes two more instructions a word.
        #[inline(always)]
        fn pack(words: Self::Words, kept: Mask<Self>) -> Self::Words {
            let order = ORDERS.0[kept.to_bitmask() as usize % 256];
            permute(words.simd, words, order.simd_into(words.simd))
        }

        #[inline(always)]
        fn look_up(table: &[u32; 16], indices: Self::Words) -> Self::Words {
            let simd = indices.simd;
            let (low, high) = u32x16::load_array(simd, *table).split();
            let in_high = indices.bitcast::<i32x8<_>>().simd_gt(7);
            in_high.select(permute(simd, high, indices), permute(simd, low, indices))
        }
    }

    fearless_simd::kernel!(
        #[inline(always)]
        fn permute(simd: Avx2, words: u32x8<Avx2>, order: u32x8<Avx2>) -> u32x8<Avx2> {
            _mm256_permutevar8x32_epi32(words.into(), order.into()).simd_into(simd)
        }
    );
}
