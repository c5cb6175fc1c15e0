//! The crate as its callers see it.

mod exports;
mod formats;
mod limits;
mod links;
mod nesting;
mod pasted;
mod support;
mod workbooks;
