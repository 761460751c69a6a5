//! The architecture page is true: modules import only from those that it lists before them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The modules in the first column of the page's table under `heading`, in order.
fn listed(heading: &str) -> Vec<String> {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let section = page.split("\n## ").find(|it| it.starts_with(heading));
    let cells = section
        .unwrap()
        .lines()
        .filter_map(|line| line.split('|').nth(1));
    let names = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    names.map(String::from).collect()
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.into()],
    }
}

/// The top-level modules that the code at `path` names, leaving out its comments and tests.
fn imports(path: &Path) -> BTreeSet<String> {
    let sources = files(path).into_iter().filter(|file| {
        file.extension().is_some_and(|it| it == "rs") && !file.ends_with("tests.rs")
    });
    let mut found = BTreeSet::new();
    for text in sources.map(|file| fs::read_to_string(file).unwrap()) {
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for line in code
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
        {
            let is_in_name = |c: &char| c.is_alphanumeric() || *c == '_';
            let names =
                line.split("crate::")
                    .skip(1)
                    .flat_map(|rest| match rest.strip_prefix('{') {
                        Some(group) => group.split(", ").collect(),
                        None => vec![rest],
                    });
            found.extend(names.map(|rest| rest.chars().take_while(is_in_name).collect::<String>()));
        }
    }
    found
}

fn assert_layered(folder: &str, heading: &str) {
    let layers = listed(heading);
    let mut present = BTreeSet::new();
    for entry in fs::read_dir(root().join(folder)).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        if ["bin", "lib", "main"].contains(&name.as_str()) {
            continue;
        }
        let place = layers.iter().position(|layer| *layer == name);
        let allowed = &layers[..=place.unwrap_or_else(|| panic!("{name} is not listed"))];
        for import in imports(&path) {
            assert!(allowed.contains(&import), "{name} imports {import:?}");
        }
        present.insert(name);
    }
    assert_eq!(present, BTreeSet::from_iter(layers));
}

#[test]
fn the_library_has_the_layers_of_the_architecture_page() {
    assert_layered("src", "The library");
}

#[test]
fn so_has_the_command_line() {
    assert_layered("src/bin/queens", "The command line");
}

#[test]
fn so_have_the_bindings() {
    assert_layered("python/src", "The Python module");
    assert_layered("web/src", "The WebAssembly module");
}

/// The files of Rust under `folders` that hold `text`, from the root and with `/` on every system.
fn holding(folders: &[&str], text: &str) -> Vec<String> {
    let all = folders
        .iter()
        .flat_map(|folder| files(&root().join(folder)));
    let holds = |file: &PathBuf| {
        file.extension().is_some_and(|it| it == "rs")
            && fs::read_to_string(file).unwrap().contains(text)
    };
    let name = |file: PathBuf| {
        file.strip_prefix(root())
            .unwrap()
            .to_str()
            .unwrap()
            .replace('\\', "/")
    };
    Vec::from_iter(BTreeSet::from_iter(all.filter(holds).map(name)))
}

#[test]
fn threads_and_unsafe_code_are_where_the_page_says() {
    let mut starters = holding(&["src"], "spawn");
    starters.retain(|file| !file.starts_with("src/bin/"));
    assert_eq!(starters, ["src/schedule/threads.rs"]);
    let sources = ["src", "python/src", "web/src"];
    let edges = [holding(&sources, "unsafe "), holding(&sources, "unsafe(")].concat();
    assert_eq!(
        edges,
        [
            "src/bin/queens/allocator.rs",
            "web/src/host.rs",
            "web/src/lib.rs"
        ]
    );
}
