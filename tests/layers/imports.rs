//! Which of the crate's files each one names, in a `use` or in a path.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The names from the crate's root to a module or an item.
pub type ModulePath = Vec<String>;

/// For each file, as its module, the other files that it names.
pub type Imports = BTreeMap<ModulePath, BTreeSet<ModulePath>>;

/// Every Rust file of a crate, by its module. The root's file has the name `root`.
pub fn read_sources(folder: &Path, root: &str) -> BTreeMap<ModulePath, String> {
    let mut sources = BTreeMap::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        if path.join("mod.rs").exists() {
            for (inner, source) in read_sources(&path, "mod") {
                sources.insert([vec![name.clone()], inner].concat(), source);
            }
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let module = if name == root { Vec::new() } else { vec![name] };
            sources.insert(module, std::fs::read_to_string(path).unwrap());
        }
    }
    sources
}

fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(first), TokenTree::Punct(second), ..]
        if first.as_char() == ':' && second.as_char() == ':')
}

/// Takes a path off the start of some tokens. With braces in it, it is several paths.
fn take_paths(tokens: &mut &[TokenTree], mut so_far: ModulePath, paths: &mut Vec<ModulePath>) {
    loop {
        match tokens.split_off_first() {
            Some(TokenTree::Ident(name)) => so_far.push(name.to_string()),
            Some(TokenTree::Group(braces)) => {
                let inside: Vec<_> = braces.stream().into_iter().collect();
                for mut branch in inside.split(|token| token.to_string() == ",") {
                    take_paths(&mut branch, so_far.clone(), paths);
                }
                return;
            }
            None => return,
            Some(_) => break,
        }
        if !starts_with_colons(tokens) {
            break;
        }
        *tokens = &tokens[2..];
    }
    paths.push(so_far);
}

/// A path from the root. One that starts with another crate or a type leads to the module that it is in.
fn resolve(module: &ModulePath, path: ModulePath) -> ModulePath {
    let mut resolved = module.clone();
    for name in path {
        match name.as_str() {
            "crate" => resolved.clear(),
            "super" => resolved.truncate(resolved.len() - 1),
            "self" => {}
            _ => resolved.push(name),
        }
    }
    resolved
}

fn collect_paths(stream: TokenStream, module: &ModulePath, found: &mut Vec<ModulePath>) {
    let tokens: Vec<_> = stream.into_iter().collect();
    let mut rest = &tokens[..];
    loop {
        rest = match rest {
            [] => return,
            [TokenTree::Ident(keyword), TokenTree::Ident(name), TokenTree::Group(body), after @ ..]
                if keyword == "mod" && body.delimiter() == Delimiter::Brace =>
            {
                collect_paths(body.stream(), &resolve(module, vec![name.to_string()]), found);
                after
            }
            [TokenTree::Ident(_), after @ ..] if starts_with_colons(after) => {
                let mut paths = Vec::new();
                take_paths(&mut rest, Vec::new(), &mut paths);
                found.extend(paths.into_iter().map(|path| resolve(module, path)));
                rest
            }
            [TokenTree::Group(group), after @ ..] => {
                collect_paths(group.stream(), module, found);
                after
            }
            [_, after @ ..] => after,
        };
    }
}

/// Comments are not read, so a link in one is no import. Nor is a `mod` line.
pub fn imports(sources: &BTreeMap<ModulePath, String>) -> Imports {
    let file_of = |mut path: ModulePath| {
        while !sources.contains_key(&path) {
            path.pop();
        }
        path
    };
    let mut imports = Imports::new();
    for (module, source) in sources {
        let mut paths = Vec::new();
        collect_paths(source.parse().unwrap(), module, &mut paths);
        let files = paths.into_iter().map(file_of).filter(|file| file != module);
        imports.insert(module.clone(), files.collect());
    }
    imports
}
