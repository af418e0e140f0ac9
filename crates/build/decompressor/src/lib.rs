//! Internal to Undercroft: the small module that decompresses the page's large one.
//!
//! Deflate, which is all that every browser can undo, leaves the page a quarter larger than Zstandard does.
//! The loader in `crates/page/web/page.html` calls [`make_room`], fills the room, and calls [`decompress`].

#![expect(unsafe_code, reason = "the loader finds the exports by name")]

use std::cell::RefCell;
use std::ptr;

use ruzstd::decoding::FrameDecoder;

thread_local! {
    static COMPRESSED: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Where to write the compressed bytes.
#[unsafe(no_mangle)]
pub extern "C" fn make_room(length: usize) -> *mut u8 {
    COMPRESSED.set(vec![0; length]);
    COMPRESSED.with_borrow_mut(|compressed| compressed.as_mut_ptr())
}

/// Where the `length` plain bytes are, or null if the compressed ones are damaged.
#[unsafe(no_mangle)]
pub extern "C" fn decompress(length: usize) -> *const u8 {
    // The loader drops this module's whole memory afterwards.
    let plain = vec![0; length].leak();
    match FrameDecoder::new().decode_all(&COMPRESSED.take(), plain) {
        Ok(written) if written == length => plain.as_ptr(),
        _ => ptr::null(),
    }
}
