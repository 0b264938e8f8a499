//! Holds the source to its import order. It reads the files as text, so it needs no engine.

use std::{
    fs,
    path::{Path, PathBuf},
};

use syn::visit::Visit;

/// Within each of these modules, a part may import only those before its own group. A space divides the groups.
const ORDERS: [(&str, &str); 3] = [
    ("", "dungeon search itinerary,formats,generate,run,draft say store,grade game,cli api,app benchmark,import_order"),
    ("app", "engine state input art sound scene widgets labels maps route flood export screens shell,timing"),
    ("app::screens", "hud title,play,edit,watch,follow,open,help"),
];

/// The paths that a file names, each from the crate's root.
struct Paths {
    module: Vec<String>,
    found: Vec<Vec<String>>,
}

impl Paths {
    fn add(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|part| *part == "super").count();
        self.found.push(match path[0].as_str() {
            "crate" => path[1..].into(),
            "super" => [&self.module[..self.module.len() - ups], &path[ups..]].concat(),
            "bevy" | "bevy_egui" | "egui" => vec!["app".into(), "engine".into()],
            _ => return,
        });
    }

    fn add_tree(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            syn::UseTree::Name(syn::UseName { ident }) | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.add(&with(ident))
            }
            syn::UseTree::Glob(_) => self.add(prefix),
            syn::UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(prefix, tree)),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(&path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>());
        syn::visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        self.module.push(item.ident.to_string());
        syn::visit::visit_item_mod(self, item);
        self.module.pop();
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn breaches(module: &str, source: &str) -> Vec<String> {
    let module: Vec<String> = module.split("::").map(String::from).collect();
    let mut paths = Paths { module: module.clone(), found: Vec::new() };
    paths.visit_file(&syn::parse_file(source).unwrap());
    let breaks = |path: &&Vec<String>| {
        let shared = module.iter().zip(*path).take_while(|(own, other)| own == other).count();
        let order = ORDERS.iter().find(|(parent, _)| *parent == module[..shared].join("::"));
        let (Some((_, order)), Some(own), Some(other)) = (order, module.get(shared), path.get(shared)) else {
            return false;
        };
        let rank = |part: &str| order.split(' ').position(|group| group.split(',').any(|listed| listed == part));
        rank(other).is_none_or(|other| Some(other) >= rank(own))
    };
    paths.found.iter().filter(breaks).map(|path| format!("{} imports {}", module.join("::"), path.join("::"))).collect()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

#[test]
fn every_file_keeps_to_the_import_order() {
    let mut waiting = entries(&source_folder());
    let mut found = Vec::new();
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(entries(&path));
        } else if !path.ends_with("lib.rs") {
            let parts = path.strip_prefix(source_folder()).unwrap().with_extension("");
            let parts: Vec<&str> =
                parts.iter().filter_map(|part| part.to_str()).filter(|&part| part != "mod").collect();
            found.extend(breaches(&parts.join("::"), &fs::read_to_string(&path).unwrap()));
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn app_has_no_loose_files() {
    let files: Vec<PathBuf> = entries(&source_folder().join("app")).into_iter().filter(|path| path.is_file()).collect();
    assert_eq!(files, [source_folder().join("app/mod.rs")]);
}

#[test]
fn an_import_against_the_order_is_found_however_it_is_written() {
    for (module, source) in [
        ("game::saving", "use bevy::prelude::*;"),
        ("search", "use crate::{dungeon::Cell, run::{Run}};"),
        ("app::screens::play::card", "use super::super::edit::Plan;"),
        ("app::state::action", "fn f() { crate::app::widgets::icon::show() }"),
        ("app::scene::camera", "mod tests { use super::super::super::route; }"),
        ("app::screens::help", "use crate::app::run;"),
    ] {
        assert_eq!(breaches(module, source).len(), 1, "{source}");
    }
}
