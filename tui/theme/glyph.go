package theme

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// The glyphs that mean the same on every screen.
const (
	GlyphHealth      = "♥"
	GlyphArmour      = "◘"
	GlyphEnergy      = "●"
	GlyphEnergySpent = "○"
	GlyphGold        = "$"
	GlyphCoin        = "¤"
	GlyphPocket      = "◈"
	GlyphCombat      = "†"
	GlyphEvent       = "?"
	GlyphShop        = "$"
	GlyphBoss        = "♛"
	GlyphDone        = "✓"
	GlyphFailed      = "✗"
	GlyphTower       = "♜"
	GlyphPointer     = "▸"
)

// folds lists, for each ASCII cell, the glyphs that become it.
var folds = foldTable(map[rune]string{
	'-':  "↔─┄╌┈╴╶–—−‐▬",
	'=':  "━═┅╍┉╸╺≡▰▤",
	'|':  "│║┆┇╎╏┊┋╵╷╹╻▏▕▎▍¦",
	'+':  "╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╟╢╤╧╪╫┠┨┯┷✚±",
	'#':  "┃┏┓┗┛┣┫┳┻╋█▓▉▊▋▌▐▇▆▅▣▦▩◼▙▟▛▜",
	'%':  "▒▨▧▚▞",
	':':  "░∴∵",
	'"':  "▀▔“”",
	'_':  "▄▃▂▁",
	'\'': "▘▝‘’°˙",
	'.':  "·∙…▖▗▪▫▱⋅",
	'/':  "╱◢◤",
	'\\': "╲◣◥",
	'^':  "↑▴△⇑⇧∧↟",
	'A':  "▲",
	'v':  "↓▾▽⇓⇩∨✓✔↡",
	'V':  "▼",
	'<':  "←◂◀◄◁‹«≤⇐",
	'>':  "→▸▶►▷›»≥⇒↵⏎",
	'x':  "×✗✕╳",
	'X':  "✘✖☠",
	'*':  "●•★☆✦✧✶✲✱✸✹❖◆♦❄☼⚙",
	'o':  "○◦◇◊◌□♢",
	'O':  "◎◉◯⊙⊕",
	'&':  "◈♣♠",
	'H':  "♥♡",
	'B':  "■",
	'D':  "◘",
	'c':  "¤¢",
	't':  "†‡⚔",
	'W':  "♛♚♕♔",
	'T':  "♜♖",
	'F':  "⚑⚐",
	'!':  "⚠‼↯",
	'~':  "≈∼≋",
	'8':  "∞",
	'[':  "╡⟦",
	']':  "╞⟧",
	' ':  "\u00a0",
})

func foldTable(groups map[rune]string) map[rune]rune {
	table := map[rune]rune{}
	for ascii, glyphs := range groups {
		for _, glyph := range glyphs {
			table[glyph] = ascii
		}
	}
	return table
}

// Fold returns the ASCII character that stands for r. A letter loses its
// accent, an unlisted symbol becomes '*', and anything else '?'.
func Fold(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	if ascii, ok := folds[r]; ok {
		return ascii
	}
	if base := norm.NFD.String(string(r))[0]; base < utf8.RuneSelf {
		return rune(base)
	}
	if unicode.IsSymbol(r) {
		return '*'
	}
	return '?'
}
