//! A source as it is saved, as text that can be edited and turned back into the same bytes.

use crate::program::source::Source;
use anyhow::Result;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, mem};

pub struct Saved<'a> {
    source: &'a Source,
    /// The encoding that a byte-order mark names, and the length of that mark.
    mark: Option<(&'static Encoding, usize)>,
    /// With no mark, each byte is one character, so a comment in any encoding survives.
    pub text: String,
}

impl<'a> Saved<'a> {
    pub fn new(source: &'a Source) -> Self {
        let mark = Encoding::for_bom(&source.bytes);
        let text = match mark {
            Some(_) => source.text.clone(),
            None => mem::decode_latin1(&source.bytes).into_owned(),
        };
        Self { source, mark, text }
    }

    /// The source with another text, saved in the same way.
    pub fn with_text(&self, text: &str) -> Result<Source> {
        let mut bytes = self.source.bytes[..self.mark.map_or(0, |(_, length)| length)].to_vec();
        match self.mark {
            None => bytes.extend(&*mem::encode_latin1_lossy(text)),
            Some((encoding, _)) if encoding == UTF_8 => bytes.extend(text.bytes()),
            Some((encoding, _)) if encoding == UTF_16BE => {
                bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes))
            }
            Some(_) => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
        }
        Source::new(self.source.name.clone(), self.source.language, bytes)
    }
}

/// A unified diff with one line of context, but without the two lines that name the files.
pub fn hunks(old: &Source, new: &Source) -> Vec<u8> {
    let patch =
        diffy::DiffOptions::new().set_context_len(1).create_patch_bytes(&old.bytes, &new.bytes);
    let mut whole = Vec::new();
    let formatter = diffy::PatchFormatter::new().suppress_blank_empty(false);
    formatter.write_patch_into(&patch, &mut whole).expect("a vector takes every write");
    whole.splitn(3, |&byte| byte == b'\n').last().unwrap_or_default().into()
}
