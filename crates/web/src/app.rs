//! What every table shares, and what it needs of its host.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, RandomState};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::SystemTime;

use paravent_engine::{Library, MemoryFiles};
use paravent_text::{Lang, Translator};

use crate::CATALOG;

pub trait Host: Send + Sync {
    /// Bits that nobody can guess.
    fn random(&self) -> u64;

    /// In seconds since 1970.
    fn now(&self) -> u64 {
        SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
    }

    /// What players' links start with, the likeliest to work first. There is one at least.
    fn origins(&self) -> Vec<String>;

    /// Whether other machines can reach those.
    fn is_on_network(&self) -> bool;

    /// Whether they can from anywhere, with no network for the GM to open or close.
    fn is_public(&self) -> bool {
        false
    }

    /// The full path that the GM means.
    fn full_path(&self, typed: &str) -> PathBuf;

    /// Whether it serves the site's script, as `/paravent-engine.js`.
    fn has_engine(&self) -> bool {
        false
    }

    /// Only a browser answers. It has one screen, no network and no folders.
    fn keeping(&self) -> Option<Keeping> {
        None
    }
}

/// How a browser keeps a table.
#[derive(Clone, Copy, PartialEq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Keeping {
    Lasting,
    UntilSpaceIsShort,
    /// It came from a link, and goes with its tab.
    Trial,
    /// The same in a playable file, which has nowhere else to keep it.
    File,
}

/// A kind of heavy work. A host that has threads lets none wait behind another kind.
#[derive(Clone, Copy)]
pub enum Lane {
    /// The odds beside a choice.
    Choice,
    /// The worth of each choice under best play.
    Advice,
    /// What follows the GM's typing: a form's odds, the editor, an upload.
    Form,
    /// Comparisons and audits.
    Study,
    /// The page of dice odds, which needs no key.
    Public,
}

pub struct App {
    pub(crate) library: &'static Library,
    /// The same with no files, for whatever has no business with any.
    pub(crate) confined: Library,
    pub(crate) host: &'static dyn Host,
    /// The folder of the sheets and the rulebooks, among the library's files.
    pub(crate) data: PathBuf,
    translators: [Translator; 2],
}

impl App {
    pub fn new(library: &'static Library, host: &'static dyn Host, data: &Path) -> App {
        let catalogs = || [CATALOG].into_iter().chain(library.catalogs().iter().copied());
        let translators = Lang::ALL.map(|lang| Translator::new(lang, catalogs()).for_pages());
        App {
            library,
            confined: library.with_files(MemoryFiles::default()),
            host,
            data: data.into(),
            translators,
        }
    }

    pub(crate) fn translator(&self, lang: Lang) -> &Translator {
        &self.translators[lang as usize]
    }

    /// A name that says nothing of how many came before it.
    pub(crate) fn id(&self) -> String {
        format!("{:016x}", self.host.random())
    }

    pub(crate) fn is_id(text: &str) -> bool {
        text.len() == 16 && text.bytes().all(|digit| digit.is_ascii_hexdigit())
    }

    /// 128 random bits, for a link.
    pub(crate) fn token(&self) -> String {
        self.id() + &self.id()
    }
}

/// Stands for `value` in a page, and cannot be traced back to it.
pub(crate) fn fingerprint(value: impl Hash) -> u64 {
    static KEY: LazyLock<RandomState> = LazyLock::new(RandomState::new);
    KEY.hash_one(value)
}

/// For a control, from what is no secret. It is the same in each worker and after a restart, since drafts name it.
pub(crate) fn control_id(key: impl Hash) -> String {
    format!("c{:x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(key))
}
