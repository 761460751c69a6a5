//! Allocations that follow the size of the board, and so may fail.

use crate::error::Error;

/// An empty vector with room for `len` items.
pub(crate) fn reserved<T>(len: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    reserve(&mut items, len)?;
    Ok(items)
}

/// Makes room for `more` items.
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), Error> {
    items.try_reserve(more).map_err(|_| Error::OutOfMemory {
        bytes: (items.len() as u64 + more as u64) * size_of::<T>() as u64,
    })
}

/// `len` copies of `value`.
pub(crate) fn filled<T: Clone>(len: usize, value: T) -> Result<Vec<T>, Error> {
    let mut items = reserved(len)?;
    items.resize(len, value);
    Ok(items)
}

/// `len` bytes of `store` that start on a cache line. If it has to grow, they are zeros.
#[inline(always)]
pub(crate) fn aligned(store: &mut Vec<u8>, len: usize) -> Result<&mut [u8], Error> {
    if store.len() < len + 64 {
        *store = filled(len + 64, 0)?;
    }
    let start = store.as_ptr().addr().wrapping_neg() % 64;
    Ok(&mut store[start..][..len])
}

/// How many of the `wanted` threads can start, and leave room for their work.
///
/// Under a limit on the address space, as with `ulimit -v`, their stacks could take all of it. Then some
/// small allocation would fail, which aborts the process. So they get at most half of what is free.
pub(crate) fn threads_with_room(wanted: usize) -> usize {
    /// A thread's stack, and the heap that glibc reserves for it.
    const EACH: usize = 66 << 20;
    // Room that is only reserved takes no memory. Several pieces are granted where one sum may not be.
    let pieces = (0..wanted).map_while(|_| reserved::<u8>(2 * EACH).ok());
    std::hint::black_box(Vec::from_iter(pieces)).len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_allocation_is_an_error() {
        let error = reserved::<u64>(usize::MAX / 16).unwrap_err();
        assert!(matches!(error, Error::OutOfMemory { .. }), "{error}");
    }
}
