//! Picks a table in a file, and follows its links.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use paravent_dice::Dialect;
use paravent_engine::{fold, read_bytes};
use paravent_text::{Arg, Message, Problem};

use crate::Tables;
use crate::draft::{Call, Draft, Link, LinkKind, Origin, Piece, locate};
use crate::limits::{MAX_TOTAL_MIB, exceeded};
use crate::read::{self, Found, has_table_extension};
use crate::vault::Vault;

/// A message lists no more tables than this.
const MAX_LISTED: usize = 30;

/// Which of a file's tables to load.
#[derive(Clone, Copy)]
pub enum Pick<'a> {
    /// The only one, or the one that the file marks as its main table.
    Only,
    /// By its id, its heading, the head of its text column, or its number in the file.
    Named(&'a str),
    All,
}

/// The file and the name in `FILE` or `FILE#name`, if that file is there and may hold tables.
pub fn table_path(target: &str) -> Option<(&Path, Option<&str>)> {
    let cuts = target.rmatch_indices(['#', '^']).map(|(at, _)| (&target[..at], Some(&target[at + 1..])));
    let is_table = |file: &str| has_table_extension(file) && Path::new(file).is_file();
    let (file, name) = [(target, None)].into_iter().chain(cuts).find(|(file, _)| is_table(file))?;
    Some((Path::new(file), name.filter(|name| !name.is_empty())))
}

impl Tables {
    /// `dialect` is for the formats that belong to no tool.
    pub fn open(path: &Path, pick: Pick, dialect: Dialect) -> Result<Tables, Problem> {
        let (vault, real) = Vault::around(path)?;
        let mut loader = Loader::new(Some(&vault), dialect);
        loader.add(real, path.display().to_string(), &read_bytes(path)?)?;
        loader.load(pick)
    }

    /// Tables that were pasted or uploaded under this `name`. Their links reach no file.
    pub fn from_upload(name: &str, bytes: &[u8], pick: Pick, dialect: Dialect) -> Result<Tables, Problem> {
        let mut loader = Loader::new(None, dialect);
        loader.add(name.into(), name.to_owned(), bytes)?;
        loader.load(pick)
    }

    /// Each table of an upload in turn, from the main one. A fault in one spoils only those that call it.
    pub fn each_of_upload(
        name: &str,
        bytes: &[u8],
        dialect: Dialect,
    ) -> Result<impl ExactSizeIterator<Item = Result<Tables, Problem>> + use<>, Problem> {
        let mut loader = Loader::new(None, dialect);
        loader.add(name.into(), name.to_owned(), bytes)?;
        let all = loader.pick(Pick::All)?;
        loader.is_reused = all.len() > 1;
        Ok(all.into_iter().map(move |table| loader.reach([table].into())))
    }
}

struct File {
    path: PathBuf,
    shown: String,
    tables: Vec<Found>,
    /// By folded name. Ids come before headings, and the first table wins.
    by_name: HashMap<String, usize>,
}

/// A file, and a table in it.
type Address = (usize, usize);

struct Loader<'v> {
    vault: Option<&'v Vault>,
    dialect: Dialect,
    files: Vec<File>,
    by_path: HashMap<PathBuf, usize>,
    bytes: usize,
    /// The tables of the JSON files in a folder, by folded name or id.
    documents: HashMap<PathBuf, HashMap<String, Address>>,
    /// The tables reached so far, in the order that they will have.
    reached: IndexSet<Address>,
    /// Whether a table may be loaded again, and so must be copied.
    is_reused: bool,
}

impl File {
    fn find(&self, name: &str) -> Option<usize> {
        let by_number =
            || name.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < self.tables.len());
        self.by_name.get(&name_key(name)).copied().or_else(by_number)
    }

    fn main(&self) -> Option<usize> {
        self.tables.iter().position(|table| table.is_main).or((self.tables.len() == 1).then_some(0))
    }

    fn refuse(&self, id: &'static str, name: &str) -> Problem {
        let shown = |(index, table): (usize, &Found)| {
            let picks_it = |name: &&String| self.find(name) == Some(index);
            Arg::from(table.names.iter().find(picks_it).cloned().unwrap_or((index + 1).to_string()))
        };
        let more = (self.tables.len() > MAX_LISTED).then(|| Arg::from("…"));
        let names =
            Arg::List(self.tables.iter().enumerate().take(MAX_LISTED).map(shown).chain(more).collect());
        let hint = Message::new("table-pick-hint").with("file", &self.shown).with("names", names);
        Problem::bad_input(Message::new(id).with("file", &self.shown).with("name", name)).hint(hint)
    }
}

fn name_key(name: &str) -> String {
    Some(fold(name)).filter(|folded| !folded.is_empty()).unwrap_or_else(|| name.to_owned())
}

impl<'v> Loader<'v> {
    fn new(vault: Option<&'v Vault>, dialect: Dialect) -> Loader<'v> {
        let (by_path, documents, reached) = Default::default();
        Loader { vault, dialect, files: Vec::new(), by_path, bytes: 0, documents, reached, is_reused: false }
    }

    fn add(&mut self, path: PathBuf, shown: String, bytes: &[u8]) -> Result<usize, Problem> {
        self.bytes += bytes.len();
        if self.bytes > MAX_TOTAL_MIB << 20 {
            return Err(exceeded("table-links-too-large", MAX_TOTAL_MIB));
        }
        let (tables, mut by_name) = (read::tables(&shown, bytes, self.dialect)?, HashMap::new());
        for rank in 0..tables.iter().map(|table| table.names.len()).max().unwrap_or(0) {
            for (index, name) in
                tables.iter().enumerate().filter_map(|(index, table)| Some((index, table.names.get(rank)?)))
            {
                by_name.entry(name_key(name)).or_insert(index);
            }
        }
        self.by_path.insert(path.clone(), self.files.len());
        self.files.push(File { path, shown, tables, by_name });
        Ok(self.files.len() - 1)
    }

    fn file(&mut self, vault: &Vault, path: PathBuf) -> Result<usize, Problem> {
        match self.by_path.get(&path) {
            Some(&known) => Ok(known),
            None => self.add(path.clone(), vault.shown(&path), &read_bytes(&path)?),
        }
    }

    fn load(mut self, pick: Pick) -> Result<Tables, Problem> {
        self.reach(self.pick(pick)?)
    }

    fn pick(&self, pick: Pick) -> Result<IndexSet<usize>, Problem> {
        let file = &self.files[0];
        if file.tables.is_empty() {
            let message = Message::new("table-none-found").with("file", &file.shown);
            return Err(Problem::bad_input(message).hint(Message::new("table-none-found-hint")));
        }
        Ok(match pick {
            Pick::Only => [file.main().ok_or_else(|| file.refuse("table-several", ""))?].into(),
            Pick::Named(name) => [file.find(name).ok_or_else(|| file.refuse("table-unknown", name))?].into(),
            Pick::All => file.main().into_iter().chain(0..file.tables.len()).collect(),
        })
    }

    /// These tables of the first file, then all those that they call.
    fn reach(&mut self, picked: IndexSet<usize>) -> Result<Tables, Problem> {
        self.reached = picked.into_iter().map(|table| (0, table)).collect();
        let mut drafts = Vec::new();
        while let Some(&(file, table)) = self.reached.get_index(drafts.len()) {
            let draft = &mut self.files[file].tables[table].draft;
            let draft = if self.is_reused { draft.clone() } else { draft.take() };
            let draft = draft.expect("a table is reached once")?;
            drafts.push(self.linked(draft, file)?);
        }
        Tables::new(drafts)
    }

    /// Each link becomes a call, or else plain text.
    fn linked(&mut self, mut draft: Draft, file: usize) -> Result<Draft, Problem> {
        let mut broken = Vec::new();
        for row in &mut draft.rows {
            for piece in &mut row.pieces {
                let Piece::Call(call) = piece else { continue };
                let Call { label, link, table, .. } = &mut **call;
                let Some(link) = link.take() else { continue };
                let missing = |id| Message::new(id).with("link", label.as_str());
                let place = |problem: Problem| match problem.place {
                    Some(_) => problem,
                    None => locate(problem, &draft.file, row.line),
                };
                match (self.follow(&link, label, file).map_err(place)?, link.kind) {
                    (Some(address), _) => *table = self.reached.insert_full(address).0,
                    (None, LinkKind::Roller) => {
                        let hint = self.vault.is_none().then(|| Message::new("table-upload-hint"));
                        return Err(place(Problem::bad_input(missing("table-link-broken")).hint(hint)));
                    }
                    (None, kind) => {
                        if kind != LinkKind::Wiki || link.table.is_some() {
                            broken.push((row.line, missing("table-link-as-text")));
                        }
                        *piece = Piece::Text(std::mem::take(label));
                    }
                }
            }
        }
        broken.into_iter().for_each(|(line, message)| draft.warn(line, message));
        Ok(draft)
    }

    fn follow(&mut self, link: &Link, label: &str, from: usize) -> Result<Option<Address>, Problem> {
        if link.kind == LinkKind::Document {
            return Ok(link
                .table
                .iter()
                .map(String::as_str)
                .chain([label])
                .find_map(|name| self.document(name, from)));
        }
        let own = &self.files[from];
        let is_own = link.file.is_empty() || own.path.file_stem().is_some_and(|stem| *stem == *link.file);
        let found = match self.vault.filter(|_| !is_own) {
            Some(vault) => {
                vault.find(&own.path, &link.file)?.map(|path| self.file(vault, path)).transpose()?
            }
            None => is_own.then_some(from),
        };
        // A note that was renamed or pasted still holds the tables that it calls by their ids.
        let Some(index) = found.or((link.kind == LinkKind::Roller && link.table.is_some()).then_some(from))
        else {
            return Ok(None);
        };
        let file = &self.files[index];
        let table = match &link.table {
            Some(name) => file.find(name),
            None if link.kind == LinkKind::Wiki => {
                file.main().filter(|&main| file.tables[main].origin == Some(Origin::Named))
            }
            None => file.main().or((!file.tables.is_empty()).then_some(0)),
        };
        Ok(table.map(|table| (index, table)))
    }

    /// A Foundry table, in the same file or in one beside it.
    fn document(&mut self, name: &str, from: usize) -> Option<Address> {
        let (own, key) = (&self.files[from], name_key(name));
        if let Some(&table) = own.by_name.get(&key) {
            return Some((from, table));
        }
        let (vault, path) = (self.vault?, own.path.clone());
        let folder = path.parent()?;
        if !self.documents.contains_key(folder) {
            let mut documents = HashMap::new();
            // Whatever else is in the folder is none of this table's business.
            for file in vault
                .json_beside(&path)
                .into_iter()
                .filter_map(|path| self.file(vault, path).ok())
                .collect::<Vec<_>>()
            {
                for (name, &table) in &self.files[file].by_name {
                    documents.entry(name.clone()).or_insert((file, table));
                }
            }
            self.documents.insert(folder.to_owned(), documents);
        }
        self.documents[folder].get(&key).copied()
    }
}
