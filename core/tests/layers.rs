//! Imports point down only, so there is no cycle between files. A file may name just the layers that
//! `lib.rs` declares before its own, and the files that its folder's `mod.rs` declares before it.

use std::{fs, path::Path};

/// The code of a file, without its comments and its unit tests.
fn code_of(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
    lines.flat_map(|line| [line.split("//").next().unwrap(), "\n"]).collect()
}

/// The modules that some code declares, in order.
fn modules(code: &str) -> Vec<&str> {
    code.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';')).collect()
}

/// The first name of each path that starts with `root`, those in braces too.
fn imports<'a>(code: &'a str, root: &str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for path in code.split(root).skip(1) {
        let (mut depth, mut starts) = (0, Vec::new());
        for (at, sign) in path.char_indices() {
            depth += i32::from(sign == '{') - i32::from(sign == '}');
            match (depth, sign) {
                (0, _) if at == 0 => starts.push(0),
                (0, _) => break,
                (1, '{' | ',') => starts.push(at + 1),
                _ => {}
            }
        }
        let is_in_name = |sign: char| sign.is_alphanumeric() || sign == '_';
        let name_at = |at: usize| path[at..].trim_start().split(|sign| !is_in_name(sign)).next();
        names.extend(starts.into_iter().filter_map(name_at).filter(|name| !name.is_empty()));
    }
    names
}

#[test]
fn imports_are_found_however_they_are_written() {
    let code = "use crate::{a::{B, C}, d::E,\n}; use crate::F; crate::g::h(i, j);";
    assert_eq!(imports(code, "crate::"), ["a", "d", "F", "g"]);
}

fn assert_imports_only(file: &Path, layers: &[&str], siblings: &[&str]) {
    let code = code_of(file);
    for (root, allowed) in [("crate::", layers), ("super::", siblings)] {
        // The macros for the docs' examples are named from the root.
        for name in imports(&code, root).into_iter().filter(|name| !name.starts_with("doc_")) {
            assert!(allowed.contains(&name), "{} imports {root}{name}", file.display());
        }
    }
}

#[test]
fn each_file_imports_only_from_those_before_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (root, mut files_checked) = (code_of(&source.join("lib.rs")), 0);
    let layers = modules(&root);
    for (height, layer) in layers.iter().enumerate() {
        let (folder, below) = (source.join(layer), &layers[..height]);
        if !folder.is_dir() {
            assert_imports_only(&folder.with_extension("rs"), below, &[]);
            continue;
        }
        assert_imports_only(&folder.join("mod.rs"), below, &[]);
        let declarations = code_of(&folder.join("mod.rs"));
        let files = modules(&declarations);
        assert_eq!(files.len() + 1, folder.read_dir().unwrap().count(), "the files of {layer}");
        for (place, file) in files.iter().enumerate() {
            assert_imports_only(&folder.join(file).with_extension("rs"), below, &files[..place]);
            files_checked += 1;
        }
    }
    assert!(files_checked > 0);
}
