//! A thread for each of a program's three streams, so that none can block the judge. Each ends
//! when its pipe closes.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

const KEPT_BYTES: usize = 2000;
const KEPT_LINES: usize = 6;

/// How long an ended program's last errors may take to arrive.
const GRACE: Duration = Duration::from_millis(500);

/// Writes what it is sent, and closes the stream when the sender is dropped.
pub fn writer(mut stream: impl Write + Send + 'static) -> Sender<String> {
    let (sender, texts) = mpsc::channel::<String>();
    thread::spawn(move || texts.iter().try_for_each(|text| stream.write_all(text.as_bytes())));
    sender
}

/// Passes a stream on in pieces, and reads no further ahead than one.
pub fn reader(mut stream: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, pieces) = mpsc::sync_channel(1);
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        while let Ok(length @ 1..) = stream.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    });
    pieces
}

/// The end of a program's standard error, which may be as long as it likes.
pub struct ErrorOutput {
    kept: Arc<Mutex<Vec<u8>>>,
    closed: Receiver<()>,
}

impl ErrorOutput {
    pub fn collect(mut stream: impl Read + Send + 'static) -> Self {
        let (open, closed) = mpsc::channel();
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = stream.read(&mut buffer)
                && let Ok(mut kept) = shared.lock()
            {
                kept.extend(&buffer[..length]);
                let excess = kept.len().saturating_sub(KEPT_BYTES);
                kept.drain(..excess);
            }
            drop(open);
        });
        Self { kept, closed }
    }

    /// Without the characters that a terminal would obey.
    pub fn last_lines(&self) -> String {
        let _ = self.closed.recv_timeout(GRACE);
        let Ok(kept) = self.kept.lock() else { return String::new() };
        let is_command = |c: char| c.is_control() && !matches!(c, '\n' | '\t');
        let text = String::from_utf8_lossy(&kept).replace(is_command, "");
        let lines = Vec::from_iter(text.trim_end().lines());
        lines[lines.len().saturating_sub(KEPT_LINES)..].join("\n")
    }
}
