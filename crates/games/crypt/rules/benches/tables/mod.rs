//! Tables from a folder, so that numbers can be tuned without compiling.

use std::fs;

use crypt::{Crypt, Ruleset};
use engine::Edition;
use engine::content::{self, Source};

/// The newest edition, with the folder's files laid over it.
pub fn load(folder: Option<&str>) -> &'static Ruleset {
    let mut files = Edition::<Crypt>::newest().files();
    for entry in folder
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).expect("the folder can be read"))
    {
        let path = entry.expect("the folder can be read").path();
        let name = path
            .file_name()
            .expect("a file has a name")
            .to_string_lossy()
            .into_owned();
        let text = fs::read_to_string(&path).expect("the file can be read");
        files = files.with(&[Source {
            folder: "tables",
            name: name.leak(),
            text: text.leak(),
        }]);
    }
    content::load(&files).unwrap_or_else(|error| panic!("{error}"))
}
