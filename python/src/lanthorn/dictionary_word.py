from dataclasses import dataclass

_PARTS = ("noun", "verb", "prep", "meta", "plural", "dir", "adj", "special")


@dataclass(frozen=True, repr=False)
class DictionaryWord:
    """A word that the parser knows, cut to the story's word length."""

    word: str
    is_noun: bool = False
    is_verb: bool = False
    is_prep: bool = False
    is_meta: bool = False
    is_plural: bool = False
    is_dir: bool = False
    is_adj: bool = False
    is_special: bool = False

    @staticmethod
    def from_parts(word: str, parts: list[str]) -> "DictionaryWord":
        return DictionaryWord(
            word,
            is_noun="noun" in parts,
            is_verb="verb" in parts,
            is_prep="preposition" in parts,
            is_meta="meta" in parts,
            is_dir="direction" in parts,
            is_adj="adjective" in parts,
            is_special=not parts,
        )

    def pos(self) -> list[str]:
        """The word's parts of speech."""
        return [part for part in _PARTS if getattr(self, f"is_{part}")]

    def __repr__(self) -> str:
        return self.word
