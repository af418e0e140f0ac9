//! One value of a table, with all that is inside it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// A number, `true`, `None` or a bare variant.
    #[default]
    Word,
    /// In double quotes.
    Text,
    /// In single quotes.
    Letter,
    List,
    Map,
    /// In parentheses, perhaps after a name. It is a record if its children have keys, and otherwise a tuple.
    Group,
    /// Stands in for a value, to learn what belongs there. With a name, for what follows that variant.
    Probe,
}

/// Where a value was written. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: u32,
    pub column: u32,
    /// It is in a patch, and not in the table under it.
    pub is_in_patch: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Node {
    /// Its field in a record, or its key in a map.
    pub key: Option<Box<Node>>,
    pub kind: Kind,
    /// The word, the text between the quotes, or the group's name.
    pub text: String,
    pub children: Vec<Node>,
    pub place: Place,
}

/// Where two values were written does not tell them apart.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        (self.kind, &self.text, &self.key) == (other.kind, &other.text, &other.key)
            && self.children == other.children
    }
}

impl Node {
    pub fn new(kind: Kind, text: &str) -> Self {
        Self {
            kind,
            text: text.to_owned(),
            ..Self::default()
        }
    }

    pub fn word(word: &str) -> Self {
        Self::new(Kind::Word, word)
    }

    pub fn quoted(text: &str) -> Self {
        Self::new(Kind::Text, text)
    }

    #[must_use]
    pub fn holding(self, children: Vec<Self>) -> Self {
        Self { children, ..self }
    }

    #[must_use]
    pub fn keyed(self, key: Self) -> Self {
        let key = Some(Box::new(key));
        Self { key, ..self }
    }

    /// The same, with nothing inside.
    #[must_use]
    pub fn shell(&self) -> Self {
        Self {
            key: self.key.clone(),
            place: self.place,
            ..Self::new(self.kind, &self.text)
        }
    }

    /// Empty without a key.
    pub fn key_text(&self) -> &str {
        self.key.as_ref().map_or("", |key| &key.text)
    }

    pub fn is_record(&self) -> bool {
        self.kind == Kind::Group && self.children.iter().all(|child| child.key.is_some())
    }

    pub fn position_of(&self, field: &str) -> Option<usize> {
        let mut children = self.children.iter();
        children.position(|child| child.key_text() == field)
    }

    pub fn field(&self, field: &str) -> Option<&Self> {
        self.children.get(self.position_of(field)?)
    }

    /// Replaces a record's field, or adds it.
    pub fn set_field(&mut self, field: &str, value: Self) {
        let value = value.keyed(Self::word(field));
        match self.position_of(field) {
            Some(position) => self.children[position] = value,
            None => self.children.push(value),
        }
    }

    /// An entry's.
    pub fn id(&self) -> Option<&str> {
        let id = self.field("id").filter(|_| self.kind == Kind::Group)?;
        (id.kind == Kind::Text).then_some(&id.text)
    }

    /// A path gives the position of one child after another.
    pub fn at(&self, path: &[usize]) -> Option<&Self> {
        let mut steps = path.iter();
        steps.try_fold(self, |node, &step| node.children.get(step))
    }

    pub fn at_mut(&mut self, path: &[usize]) -> Option<&mut Self> {
        let mut steps = path.iter();
        steps.try_fold(self, |node, &step| node.children.get_mut(step))
    }

    /// The path to the first value, in the order written, that is wanted or whose key is.
    pub fn path_to(&self, is_wanted: &dyn Fn(&Self) -> bool) -> Option<Vec<usize>> {
        if is_wanted(self) || self.key.as_deref().is_some_and(is_wanted) {
            return Some(Vec::new());
        }
        let mut children = self.children.iter().enumerate();
        children.find_map(|(step, child)| Some([vec![step], child.path_to(is_wanted)?].concat()))
    }

    /// A path in words, such as `rat.quirks[0].Splits`. An entry goes by its id.
    pub fn spell(&self, path: &[usize]) -> String {
        let mut words = String::new();
        let mut parent = self;
        for &step in path {
            let node = &parent.children[step];
            if parent.kind == Kind::Group && !["", "Some"].contains(&&*parent.text) {
                words += &format!(".{}", parent.text);
            }
            match (&node.key, node.id()) {
                (Some(key), _) => words += &format!(".{}", key.text),
                (None, Some(id)) => words += &format!(".{id}"),
                _ if parent.kind == Kind::List => words += &format!("[{step}]"),
                _ => {}
            }
            parent = node;
        }
        words.trim_start_matches('.').to_owned()
    }

    /// Visits itself, its key and all inside it.
    pub fn visit_mut(&mut self, visit: &mut dyn FnMut(&mut Self)) {
        visit(self);
        let key = self.key.as_deref_mut().into_iter();
        for inner in key.chain(&mut self.children) {
            inner.visit_mut(visit);
        }
    }

    /// Takes out of its texts what editors change: line endings, and the space round each line.
    pub fn tidy(&mut self) {
        self.visit_mut(&mut |node| {
            if node.kind == Kind::Text && node.text.contains(['\n', '\r']) {
                let lines = node.text.split(['\n', '\r']).map(str::trim);
                let rows: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
                node.text = rows.join("\n");
            }
        });
    }
}
