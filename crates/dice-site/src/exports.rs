//! The WebAssembly module's functions, and those that it takes from `worker.js`.

// Naming a function for another language is unsafe in itself. No pointer is read on this side.
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use dice_core::Entropy;

use crate::{Message, Page, Site};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    safe fn now() -> f64;
    safe fn random() -> u8;
    safe fn tell(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
}

struct Worker;

impl Page for Worker {
    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_millis(now() as u64)
    }

    fn entropy(&self) -> Entropy {
        Entropy(std::array::from_fn(|_| random()))
    }

    fn tell(&self, message: Message<'_>, bytes: &[u8]) {
        let json = serde_json::to_vec(&message).expect("a message has no map in it");
        tell(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len());
    }
}

thread_local! {
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static SITE: RefCell<Option<Site>> = const { RefCell::new(None) };
}

/// Says where the script is to write `length` bytes, for one of the functions below.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    INBOX.set(vec![0; length]);
    INBOX.with_borrow_mut(|inbox| inbox.as_mut_ptr())
}

/// Starts the engine. The bytes are the query of the site's address.
#[unsafe(no_mangle)]
extern "C" fn start() {
    std::panic::set_hook(Box::new(|panic| Worker.tell(Message::Panic(&panic.to_string()), &[])));
    SITE.set(Some(Site::new(Arc::new(Worker), &String::from_utf8_lossy(&INBOX.take()))));
}

/// Carries out a call. The bytes are its JSON, and then any file that goes with it.
#[unsafe(no_mangle)]
extern "C" fn call(json_length: usize) {
    let inbox = INBOX.take();
    let (json, bytes) = inbox.split_at(json_length);
    let call = serde_json::from_slice(json).expect("the script and the engine are of one release");
    SITE.with_borrow_mut(|site| site.as_mut().expect("it was started").call(call, bytes));
}
