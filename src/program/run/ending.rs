//! How a run ends.

use std::process::ExitStatus;

const ILLEGAL_INSTRUCTION: u32 = 0xc000_001d;

/// The statuses with which Windows ends a program that has crashed.
const WINDOWS_CRASHES: &[(u32, &str)] = &[
    (0xc000_0005, "an access violation: it used memory that is not its own"),
    (ILLEGAL_INSTRUCTION, "an illegal instruction"),
    (0xc000_0094, "a division by zero"),
    (0xc000_00fd, "a stack overflow: an endless recursion, or a huge local array"),
    (0xc000_0135, "a missing library: put the folder of its DLL, or of its compiler, on PATH"),
    (0xc000_0374, "a corrupted heap"),
    (0xc000_0409, "an abort"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    /// It used more processor time than the limit.
    OutOfTime,
    /// It slept or waited for longer than the limit.
    Waiting,
    /// It printed more than the limit.
    Flooded,
    OutOfMemory,
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }

    /// Whether it ended by itself, well or badly, and was not stopped at a limit.
    pub fn has_exited(self) -> bool {
        matches!(self, Self::Exited(_))
    }

    pub fn is_time_out(self) -> bool {
        matches!(self, Self::OutOfTime | Self::Waiting)
    }

    /// Whether the system ended it, and not a status of its own choice.
    pub fn is_crash(self) -> bool {
        let Self::Exited(status) = self else { return false };
        status.code().is_none_or(|code| code as u32 >> 16 == 0xc000)
    }

    /// Whether it ran into an instruction that the compiler put there to stop it.
    pub fn is_trap(self) -> bool {
        let Self::Exited(status) = self else { return false };
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGILL, SIGTRAP};
            matches!(std::os::unix::process::ExitStatusExt::signal(&status), Some(SIGILL | SIGTRAP))
        }
        #[cfg(not(unix))]
        {
            status.code() == Some(ILLEGAL_INSTRUCTION as i32)
        }
    }
}

/// Completes "it ended with ...".
impl std::fmt::Display for Ending {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self::Exited(status) = self else { return f.write_str("a stop at a limit") };
        let code = status.code().map(|code| code as u32);
        match WINDOWS_CRASHES.iter().find(|crash| Some(crash.0) == code) {
            Some((code, name)) => write!(f, "{code:#x}, {name}"),
            None => write!(f, "{status}"),
        }
    }
}
