//! Telling lack of memory from a crash.
//!
//! The library returns an error when a large allocation fails. If a small one fails, Rust says so and
//! aborts. Only that abort becomes exit 3, like any other lack of memory.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::SIGABRT;
use signal_hook::flag::{register_conditional_default, register_conditional_shutdown};

/// The library asks for more than this just to learn whether there is room, and goes on if not.
const LARGE: usize = 128 << 20;

static HAS_RUN_OUT: OnceLock<Arc<AtomicBool>> = OnceLock::new();

#[global_allocator]
static ALLOCATOR: Watched = Watched;

pub fn exit_when_memory_runs_out() {
    let flag = Arc::clone(HAS_RUN_OUT.get_or_init(Arc::default));
    // The handlers run in this order. Without them, only the exit code differs.
    let _ = register_conditional_shutdown(SIGABRT, 3, flag);
    let _ = register_conditional_default(SIGABRT, Arc::new(true.into()));
}

/// The system's allocator, with a note of any failure.
struct Watched;

fn noted(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null()
        && size <= LARGE
        && let Some(flag) = HAS_RUN_OUT.get()
    {
        flag.store(true, SeqCst);
    }
    block
}

// SAFETY: each call goes to `System` with its arguments unchanged, and its result comes back unchanged.
// So the caller's promises are those that `System` needs. `noted` neither allocates nor panics.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        noted(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        noted(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        noted(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
