//! A real pseudo-terminal, and an emulator that shows what a person would see in it.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, PtyPair, PtySize, native_pty_system};
use tempfile::NamedTempFile;

use super::{BINARY, Home};

pub(crate) const UP: &str = "\x1b[A";
pub(crate) const DOWN: &str = "\x1b[B";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const ESC: &str = "\x1b";

/// Only a test that is going to fail waits this long.
const TIMEOUT: Duration = Duration::from_secs(60);

/// Runs its arguments as a job, as a person's shell would. After Ctrl-Z, a line stands for `fg`. It
/// outlives the job because macOS revokes a terminal whose first process has ended.
const SHELL: &str = r#"
set -m
ulimit -c 0
trap : INT
/bin/sh -c 'echo $$ > "$0"; exec "$@"' "$0" "$@"
status=$?
while [ $status -gt 144 ]; do echo "[stopped]"; read line; fg > /dev/null; status=$?; done
echo "[ended $status]"
read line
"#;

/// The program puts each frame of the full screen between these.
const FRAME: [&[u8]; 2] = [b"\x1b[?2026h", b"\x1b[?2026l"];

pub(crate) struct Terminal {
    pty: PtyPair,
    shell: Box<dyn Child + Send + Sync>,
    pid_file: NamedTempFile,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    modes_at_start: String,
    /// Every byte that the program has written.
    pub(crate) written: Vec<u8>,
}

impl Terminal {
    /// Starts `dice` in 80 columns and 24 rows.
    pub(crate) fn new(home: &Home, args: &str) -> Self {
        Self::with(home, args, 80, &[])
    }

    pub(crate) fn with(home: &Home, args: &str, columns: u16, variables: &[(&str, &str)]) -> Self {
        let size = PtySize { rows: 24, cols: columns, ..PtySize::default() };
        let pty = native_pty_system().openpty(size).unwrap();
        let modes_at_start = format!("{:?}", pty.master.get_termios());

        let mut command = CommandBuilder::new("/bin/sh");
        let pid_file = NamedTempFile::new().unwrap();
        command.args(["-c", SHELL, pid_file.path().to_str().unwrap(), BINARY]);
        command.args(args.split_whitespace());
        command.cwd(home.path(""));
        command.env_clear();
        command.env("TERM", "xterm");
        home.environment().iter().for_each(|(name, value)| command.env(name, value));
        variables.iter().for_each(|(name, value)| command.env(name, value));
        let shell = pty.slave.spawn_command(command).unwrap();

        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let [rows, columns] = [size.rows, size.cols].map(|n| n.try_into().unwrap());
        let (keys, emulator) =
            (pty.master.take_writer().unwrap(), vt100::Parser::new(rows, columns, 9999));
        Self { pty, shell, pid_file, keys, output, emulator, modes_at_start, written: Vec::new() }
    }

    /// Types `keys`, and gives the screen once it shows `text`.
    #[track_caller]
    pub(crate) fn press(&mut self, keys: &str, text: &str) -> String {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self.wait_for(text)
    }

    /// Presses Enter as someone who has read the screen, and so not as half of a doubled one.
    #[track_caller]
    pub(crate) fn confirm(&mut self, text: &str) -> String {
        thread::sleep(Duration::from_millis(300));
        self.press("\r", text)
    }

    /// The same, with a finger that bounces.
    #[track_caller]
    pub(crate) fn confirm_twice(&mut self, text: &str) -> String {
        thread::sleep(Duration::from_millis(300));
        self.press("\r\r", text)
    }

    /// Pastes `text`, marked as a paste if the program has asked for that.
    pub(crate) fn paste(&mut self, text: &str) {
        let is_marked = self.emulator.screen().bracketed_paste();
        let text = if is_marked { format!("\x1b[200~{text}\x1b[201~") } else { text.into() };
        self.keys.write_all(text.replace('\n', "\r").as_bytes()).unwrap();
    }

    pub(crate) fn resize(&mut self, rows: u16, cols: u16) {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.pty.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// Gives the screen once it shows `text`, and no frame or question is half drawn.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> String {
        while self.is_in_frame() || self.lacks_prompt() || !self.screen().contains(text) {
            self.take_output(text);
        }
        self.screen()
    }

    #[track_caller]
    pub(crate) fn wait_for_marked_pastes(&mut self) {
        while !self.emulator.screen().bracketed_paste() {
            self.take_output("a request to mark pastes");
        }
    }

    #[track_caller]
    fn take_output(&mut self, awaited: &str) {
        let Ok(bytes) = self.output.recv_timeout(TIMEOUT) else {
            panic!("never saw {awaited:?} in:\n{}", self.screen());
        };
        self.emulator.process(&bytes);
        self.written.extend(bytes);
    }

    fn is_in_frame(&self) -> bool {
        let last = |mark: &[u8]| self.written.windows(mark.len()).rposition(|bytes| bytes == mark);
        last(FRAME[0]) > last(FRAME[1])
    }

    /// A question that takes typing is written after the lines above it.
    fn lacks_prompt(&self) -> bool {
        self.caret_column() == 0 && self.screen().contains("Enter takes what is in brackets")
    }

    pub(crate) fn caret_column(&self) -> u16 {
        self.emulator.screen().cursor_position().1
    }

    fn screen(&self) -> String {
        let screen = self.emulator.screen();
        let rows: Vec<_> =
            screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().to_owned()).collect();
        rows.join("\n").trim_end().to_owned()
    }

    pub(crate) fn signal(&self, signal: Signal) {
        let pid = fs::read_to_string(self.pid_file.path()).unwrap().trim().parse().unwrap();
        kill(Pid::from_raw(pid), signal).unwrap();
    }

    /// Types `keys` and waits for the program to stop. Gives all that is [left](Self::left).
    #[track_caller]
    pub(crate) fn suspend(&mut self, keys: &str) -> String {
        self.press(keys, "[stopped]");
        self.left()
    }

    /// Types `keys` and waits for the program to end. Gives its status and all that is left.
    #[track_caller]
    pub(crate) fn finish(&mut self, keys: &str) -> (u32, String) {
        let screen = self.press(keys, "[ended ");
        let status = screen.rsplit("[ended ").next().unwrap().trim_end_matches(']');
        (status.parse().unwrap(), self.left())
    }

    /// Checks that the terminal is as it was found, and gives all that can be scrolled back to.
    #[track_caller]
    fn left(&mut self) -> String {
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(format!("{:?}", self.pty.master.get_termios()), self.modes_at_start);
        let mut seen = String::new();
        for rows_back in (0..400).step_by(20).chain([0]) {
            self.emulator.screen_mut().set_scrollback(rows_back);
            seen += &self.screen();
        }
        seen
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.shell.kill();
    }
}
