//! Runs the binary as a user would.

#![allow(dead_code, reason = "each test file uses a different part")]

use std::process::{Command, Stdio};

use tempfile::TempDir;

/// A scratch folder in which the binary runs, so that files go by their plain names.
pub struct Sandbox {
    pub folder: TempDir,
}

impl Sandbox {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap() }
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.folder.path().join(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.folder.path().join(name)).unwrap()
    }

    /// Returns the command in this folder, with these arguments, which are split at white space.
    pub fn cmd(&self, arguments: &str) -> snapbox::cmd::Command {
        snapbox::cmd::Command::new(env!("CARGO_BIN_EXE_word-ladder"))
            .args(arguments.split_whitespace())
            .current_dir(&self.folder)
    }

    /// Returns the command with all three pipes, for a test that talks to it while it runs.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_word-ladder"));
        command.args(arguments.split_whitespace()).current_dir(&self.folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }
}

/// Returns the snapbox pattern for output that has this text on one of its lines.
pub fn mention(text: &str) -> String {
    format!("...\n[..]{text}[..]\n...")
}

/// Returns what a command wrote to standard output.
pub fn printed(outcome: snapbox::cmd::OutputAssert) -> String {
    String::from_utf8(outcome.get_output().stdout.clone()).unwrap()
}

/// Makes words whose first and last are joined by 2^`count` shortest ladders.
///
/// Each fork changes a pair of letters, in either order. Thirty-two pairs take turns, so that no
/// word is near one from another fork.
pub fn forks(count: usize) -> Vec<String> {
    let mut word = ['a'; 64];
    let mut words = vec![String::from_iter(word)];
    for fork in 0..count {
        let (place, letter) = (fork % 32 * 2, char::from(b'b' + (fork / 32) as u8));
        let mut other_way = word;
        other_way[place + 1] = letter;
        word[place] = letter;
        words.extend([other_way, word].map(String::from_iter));
        word[place + 1] = letter;
        words.push(String::from_iter(word));
    }
    words
}
