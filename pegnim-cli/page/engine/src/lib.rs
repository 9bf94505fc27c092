//! The engine of pegnim's web page: the libraries, compiled to WebAssembly.
//!
//! The script writes a question as JSON where [`buffer`] points, and calls [`answer`]. The reply is
//! `{"answer": …}` or `{"error": "A sentence."}`. `page/src/engine/questions.js` has the same types.
#![expect(unsafe_code, reason = "`no_mangle` is the only way to export a function")]

mod advice;
mod exercises;
mod game;
mod lesson;
#[path = "../../../src/commands/page/limits.rs"]
mod limits;
mod marbles;
mod piles;
mod puzzle;
mod question;
mod random;
mod sentence;
mod session;
mod sheet;
mod toy;

use std::cell::RefCell;

use crate::session::Session;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static SESSION: RefCell<Session> = RefCell::default();
}

/// Gives the buffer this length, keeping what it holds, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the question in the buffer with the reply, and gives that one's length. Solving may take
/// at most `mebibytes` of memory.
#[unsafe(no_mangle)]
pub extern "C" fn answer(mebibytes: u32) -> usize {
    SESSION.with_borrow_mut(|session| {
        session.mebibytes = mebibytes;
        BUFFER.set(question::reply(&BUFFER.take(), session));
    });
    BUFFER.with_borrow(Vec::len)
}
