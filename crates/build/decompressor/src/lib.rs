//! Internal to Undercroft: the small module that decompresses the page's large one.
//!
//! Deflate, which is all that every browser can undo, leaves the page a quarter larger than Zstandard does.
//! `crates/page/web/loader/unpack.js` calls [`begin`]; then [`make_room`] and [`advance`] for each piece; then [`finish`].

#![expect(unsafe_code, reason = "the loader finds the exports by name")]

use std::cell::RefCell;
use std::ptr;

use ruzstd::decoding::FrameDecoder;

#[derive(Default)]
struct Work {
    decoder: FrameDecoder,
    /// What has come since the last whole block.
    unread: Vec<u8>,
    plain: Vec<u8>,
    written: usize,
    is_damaged: bool,
}

thread_local! {
    static WORK: RefCell<Work> = RefCell::default();
}

#[unsafe(no_mangle)]
pub extern "C" fn begin(plain_length: usize) {
    WORK.with_borrow_mut(|work| work.plain = vec![0; plain_length]);
}

/// Where to write the next compressed bytes.
#[unsafe(no_mangle)]
pub extern "C" fn make_room(length: usize) -> *mut u8 {
    WORK.with_borrow_mut(|Work { unread, .. }| {
        let start = unread.len();
        unread.resize(start + length, 0);
        unread[start..].as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn advance() {
    WORK.with_borrow_mut(|work| {
        let room = &mut work.plain[work.written..];
        match work.decoder.decode_from_to(&work.unread, room) {
            Ok((read, written)) => {
                work.unread.drain(..read.min(work.unread.len()));
                work.written += written;
            }
            Err(_) => work.is_damaged = true,
        }
    });
}

/// Where the plain bytes are, or null if the compressed ones were damaged.
#[unsafe(no_mangle)]
pub extern "C" fn finish() -> *const u8 {
    WORK.with_borrow(
        |work| match !work.is_damaged && work.written == work.plain.len() {
            true => work.plain.as_ptr(),
            false => ptr::null(),
        },
    )
}
