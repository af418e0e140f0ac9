//! A pack in the making: an edition's tables as they are being edited, from which its patches are worked out.

use std::sync::Arc;

use engine::content::{self, ContentError, EntryKind, Outline};
use engine::pack::MANIFEST;
use engine::{AnyGame, Pack};
use tables::{Kind, Node, Schema, Shape, patch};

/// A copied entry joins so many of the lists that name its original. The first are those of the first floors.
const LISTS_JOINED: usize = 4;

#[derive(Clone)]
pub struct Draft {
    /// With no pack.
    pub game: &'static dyn AnyGame,
    pub manifest: Node,
    pub tables: Vec<DraftFile>,
    /// Its sprites, palette and sounds, each with its file's name for a key.
    pub media: Vec<Node>,
    kinds: Arc<[EntryKind]>,
}

#[derive(Clone)]
pub struct DraftFile {
    pub name: String,
    pub ours: Arc<Node>,
    pub edited: Node,
    schema: Schema,
}

impl DraftFile {
    /// Asks its schema about what it now holds.
    pub fn ask<T>(&self, question: impl FnOnce(Schema, &Node) -> T) -> T {
        content::apart(|| question(self.schema, &self.edited))
    }

    pub fn lists_entries(&self) -> bool {
        patch::lists_entries(&self.ours) || patch::lists_entries(&self.edited)
    }

    pub fn our_entry(&self, id: &str) -> Option<&Node> {
        let mut entries = self.ours.children.iter();
        entries.find(|entry| entry.id() == Some(id))
    }
}

impl Draft {
    /// It changes nothing yet.
    pub fn new(game: &'static dyn AnyGame) -> Result<Self, ContentError> {
        let Outline { files, kinds } = game.outline()?;
        let mut tables = Vec::new();
        for mut file in files {
            file.root.tidy();
            tables.push(DraftFile {
                name: file.name,
                ours: Arc::new(file.root.clone()),
                edited: file.root,
                schema: file.schema,
            });
        }
        let mut manifest = Node::new(Kind::Group, "");
        manifest.set_field("name", Node::quoted(&format!("My {}", game.about().name)));
        manifest.set_field("game", Node::quoted(game.about().id));
        manifest.set_field("rules", Node::word(&game.rules().to_string()));
        Ok(Self {
            game,
            manifest,
            tables,
            media: Vec::new(),
            kinds: kinds.into(),
        })
    }

    /// From a pack's [files](Pack::files), or a draft's own, which need not make a pack yet.
    pub fn open(games: &[&'static dyn AnyGame], files: &[Node]) -> Result<Self, ContentError> {
        let manifest = files.iter().find(|file| file.key_text() == MANIFEST);
        let field = |name| Some(manifest?.field(name)?.text.as_str());
        let newest = games
            .iter()
            .find(|game| Some(game.about().id) == field("game"));
        let game = newest.and_then(|game| game.under(field("rules")?.parse().ok()?).ok());
        let unknown =
            || ContentError::of_file(MANIFEST, "it names no edition of a game that is here");
        let mut draft = Self::new(game.ok_or_else(unknown)?)?;
        for file in files {
            draft.take_in(file)?;
        }
        Ok(draft)
    }

    fn take_in(&mut self, file: &Node) -> Result<(), ContentError> {
        let (name, mut laid) = (file.key_text(), file.clone());
        laid.key = None;
        let folder = name.split_inclusive('/').next().unwrap_or(name);
        let sibling = self
            .tables
            .iter()
            .find(|table| table.name.starts_with(folder));
        let schema = sibling.map(|table| table.schema);
        match (
            self.tables.iter_mut().find(|table| table.name == name),
            schema,
        ) {
            _ if name == MANIFEST => self.manifest = laid,
            (Some(table), _) => {
                patch::apply(&mut table.edited, &laid)
                    .map_err(|fault| ContentError::new(name, fault))?;
            }
            (None, Some(schema)) => self.tables.push(DraftFile {
                name: name.to_owned(),
                ours: Arc::new(Node::new(Kind::List, "")),
                edited: laid,
                schema,
            }),
            (None, None) => self.media.push(file.clone()),
        }
        Ok(())
    }

    pub fn position_of(&self, table: &str) -> Option<usize> {
        self.tables.iter().position(|file| file.name == table)
    }

    /// Makes a table that is untouched as the game's example pack has it, and takes that pack's options.
    pub fn take_example(&mut self, table: usize) -> Option<()> {
        let DraftFile {
            name, ours, edited, ..
        } = &self.tables[table];
        let files = self
            .game
            .example_pack()
            .iter()
            .map(|file| (file.name, file.text));
        let example = Pack::from_files(files).ok().filter(|_| **ours == *edited)?;
        self.take_in(&example.file(name)?.clone()).ok()?;
        let options = example.file(MANIFEST)?.field("options")?;
        self.manifest.set_field("options", options.clone());
        Some(())
    }

    /// Takes an entry out of its table, and out of the lists that name it.
    pub fn remove_entry(&mut self, table: usize, position: usize) {
        let id = self.tables[table].edited.children[position]
            .id()
            .unwrap_or_default()
            .to_owned();
        for (table, list) in self.lists_naming(table, &id) {
            if let Some(list) = self.tables[table].edited.at_mut(&list) {
                while let Some(mention) = mention_in(list, &id) {
                    list.children.remove(mention[0]);
                }
            }
        }
        self.tables[table].edited.children.remove(position);
    }

    /// Each with its name for a key.
    pub fn files(&self) -> Vec<Node> {
        let mut files = vec![self.manifest.clone().keyed(Node::quoted(MANIFEST))];
        for table in &self.tables {
            let laid = patch::between(&table.ours, &table.edited);
            files.extend(laid.map(|laid| laid.keyed(Node::quoted(&table.name))));
        }
        files.extend(self.media.iter().cloned());
        files
    }

    /// By way of its text, so that a fault has the line that it would have in the unpacked folder.
    pub fn to_pack(&self) -> Result<Pack, Vec<ContentError>> {
        let files = self.files();
        let texts: Vec<String> = files.iter().map(Node::to_string).collect();
        Pack::from_files(
            files
                .iter()
                .map(Node::key_text)
                .zip(texts.iter().map(String::as_str)),
        )
    }

    /// `None` takes the file out.
    pub fn set_media(&mut self, name: &str, root: Option<Node>) {
        self.media.retain(|file| file.key_text() != name);
        (self.media).extend(root.map(|root| root.keyed(Node::quoted(name))));
    }

    /// The ids that a reference to this kind of entry may name.
    pub fn ids_of(&self, kind: &str) -> Vec<String> {
        let Some(kind) = self.kinds.iter().find(|known| known.name == kind) else {
            return Vec::new();
        };
        let mut ids = kind.ids.clone();
        for table in self
            .tables
            .iter()
            .filter(|table| table.name.starts_with(&kind.file))
        {
            ids.retain(|id| table.our_entry(id).is_none());
            ids.extend(
                table
                    .edited
                    .children
                    .iter()
                    .filter_map(Node::id)
                    .map(str::to_owned),
            );
        }
        ids
    }

    /// See [`Schema::make_blank`].
    pub fn make_blank(&mut self, table: usize, path: &[usize], variant: &str) {
        let DraftFile { schema, edited, .. } = &self.tables[table];
        let mut root = edited.clone();
        let first_id = |kind: &str| self.ids_of(kind).into_iter().next().unwrap_or_default();
        content::apart(|| schema.make_blank(&mut root, path, variant, &first_id));
        self.tables[table].edited = root;
    }

    /// Adds a copy of an entry under a new name, and lets it appear where its original does. It gives the copy's id.
    pub fn copy_entry(
        &mut self,
        table: usize,
        position: usize,
        name: &str,
    ) -> Result<String, String> {
        let words = name.split(|letter: char| !letter.is_ascii_alphabetic());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let id = words.join("_").to_lowercase();
        let mut entries = self.tables.iter().flat_map(|table| &table.edited.children);
        if id.is_empty() {
            return Err("Give it a name with a letter from A to Z.".to_owned());
        } else if entries.any(|entry| entry.id() == Some(&id)) {
            return Err(format!("There is an entry called {id} already."));
        }
        let mut copy = self.tables[table].edited.children[position].clone();
        let original = copy.id().unwrap_or_default().to_owned();
        copy.set_field("id", Node::quoted(&id));
        if copy.field("name").is_some() {
            copy.set_field("name", Node::quoted(name.trim()));
        }
        self.tables[table].edited.children.push(copy);
        for (table, list) in self
            .lists_naming(table, &original)
            .into_iter()
            .take(LISTS_JOINED)
        {
            join(self.tables[table].edited.at_mut(&list), &original, &id);
        }
        Ok(id)
    }

    /// The lists in other tables' entries that refer to an entry. What a hero starts with is left out.
    fn lists_naming(&self, own_table: usize, id: &str) -> Vec<(usize, Vec<usize>)> {
        let is_of = |kind: &EntryKind, table: &DraftFile| table.name.starts_with(&kind.file);
        let holds_heroes = |table: &DraftFile| {
            let mut kinds = self.kinds.iter().filter(|kind| is_of(kind, table));
            kinds.any(|kind| Some(kind.name) == self.game.edition().hero)
        };
        let mut lists = Vec::new();
        for (number, table) in self.tables.iter().enumerate() {
            if number == own_table || !table.lists_entries() || holds_heroes(table) {
                continue;
            }
            for (position, entry) in table.edited.children.iter().enumerate() {
                let Some(list) = entry.path_to(&|node| mention_in(node, id).is_some()) else {
                    continue;
                };
                let list = [vec![position], list].concat();
                let mention = table.edited.at(&list).and_then(|list| mention_in(list, id));
                let path = [list.clone(), mention.unwrap_or_default()].concat();
                if let Shape::Reference(kind) = table.ask(|schema, root| schema.shape(root, &path))
                    && self.ids_of(kind).iter().any(|known| known == id)
                {
                    lists.push((number, list));
                }
            }
        }
        lists
    }
}

/// The path to where a list names `id`: as an item, or at the head of one, as in `("rat", 4)`.
fn mention_in(list: &Node, id: &str) -> Option<Vec<usize>> {
    let names_it = |node: &Node| node.kind == Kind::Text && node.text == id && node.key.is_none();
    let items = list.children.iter().filter(|_| list.kind == Kind::List);
    items
        .enumerate()
        .find_map(|(position, item)| match item.children.first() {
            Some(head) => (item.text.is_empty() && names_it(head)).then(|| vec![position, 0]),
            None => names_it(item).then(|| vec![position]),
        })
}

fn join(list: Option<&mut Node>, original: &str, copy: &str) -> Option<()> {
    let list = list?;
    let path = mention_in(list, original)?;
    let mut item = list.children[path[0]].clone();
    item.at_mut(&path[1..])?.text = copy.to_owned();
    list.children.insert(path[0] + 1, item);
    Some(())
}
