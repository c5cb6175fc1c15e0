//! What the page's script asks of a worker.

use paravent_text::Problem;
use paravent_web::{App, Keeping, Locale};
use serde::Deserialize;

use crate::{failure, not_here};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Call {
    /// The reader's, the best liked first.
    languages: Vec<String>,
    theme: Option<String>,
    /// The site's, without a fragment.
    pub(crate) address: String,
    pub(crate) keeping: Keeping,
    /// Those stored that this worker has not seen.
    pub(crate) changes: Vec<String>,
    pub(crate) task: Task,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(crate) enum Task {
    Request {
        is_post: bool,
        path: String,
        query: String,
        /// Those of all the tables, for the front page.
        rosters: Vec<String>,
        /// If not, it says that there is some.
        does_heavy_work: bool,
    },
    /// What differs on a page since it was last asked.
    Watch {
        token: String,
        page: String,
        is_first: bool,
    },
    Foresee {
        is_first: bool,
    },
    /// The body is another worker's reply to `Foresee`.
    TakeForeseen,
    /// Puts a problem of the script's into words.
    Refuse {
        reason: Reason,
        is_post: bool,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Reason {
    NoTable,
    StoreFull,
    StoreRefuses,
    KeptElsewhere,
    Crashed,
}

impl Call {
    /// With its body.
    pub(crate) fn read(bytes: &[u8]) -> (Call, &[u8]) {
        let (head, body) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n').unwrap_or_default());
        (serde_json::from_slice(head).expect("the script was built with this program"), &body[1..])
    }

    pub(crate) fn locale(&self, app: &'static App) -> Locale {
        Locale::choose(app, self.languages.iter().map(String::as_str), self.theme.as_deref())
    }
}

impl Reason {
    pub(crate) fn problem(self) -> Problem {
        match self {
            Reason::NoTable => not_here(),
            Reason::StoreFull => failure("browser-full"),
            Reason::StoreRefuses => failure("browser-refuses"),
            Reason::KeptElsewhere => failure("kept-elsewhere"),
            Reason::Crashed => failure("failed"),
        }
    }
}
