//! What nobody may guess: links, and dice.

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::LazyLock;

pub(crate) fn seed() -> u64 {
    getrandom::u64().expect("the system gives random bytes")
}

/// 128 random bits, for a link.
pub(crate) fn token() -> String {
    id() + &id()
}

/// A name that says nothing of how many came before it.
pub(crate) fn id() -> String {
    format!("{:016x}", seed())
}

/// Stands for `value` in a page, and cannot be traced back to it.
pub(crate) fn veil(value: impl Hash) -> u64 {
    static KEY: LazyLock<RandomState> = LazyLock::new(RandomState::new);
    KEY.hash_one(value)
}
