//! TypeScript unions of names, made from the library's own lists while it compiles.

#![allow(dead_code, reason = "only the declarations use it, which the compiler does not see")]

/// Declares `type $name = "…" | "…"` for a list of values with a `const fn name`.
macro_rules! declare_names {
    ($doc:literal, $name:literal, $list:expr) => {
        #[wasm_bindgen(typescript_custom_section)]
        const _: &str = {
            const UNION: $crate::samegame::names::Text = {
                let head = concat!("/** ", $doc, " */\nexport type ", $name, " =");
                let mut text = $crate::samegame::names::Text::EMPTY.and(head);
                let mut index = 0;
                while index < $list.len() {
                    text = text.and(" | \"").and($list[index].name()).and("\"");
                    index += 1;
                }
                text.and(";")
            };
            UNION.as_str()
        };
    };
}

pub(super) use declare_names;

/// A string that constants can add to.
pub struct Text([u8; 1024], usize);

impl Text {
    pub const EMPTY: Self = Self([0; _], 0);

    pub const fn and(mut self, more: &str) -> Self {
        self.0.split_at_mut(self.1).1.split_at_mut(more.len()).0.copy_from_slice(more.as_bytes());
        Self(self.0, self.1 + more.len())
    }

    pub const fn as_str(&self) -> &str {
        let Ok(text) = str::from_utf8(self.0.split_at(self.1).0) else { unreachable!() };
        text
    }
}
