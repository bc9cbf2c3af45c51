// Package theme holds the game's colours and glyphs. Each player has a Theme of
// their own, made for their terminal; screens ask it for roles such as Gold or
// Danger and never name a colour.
package theme

import (
	"fmt"
	"io"
	"strconv"
	"sync/atomic"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

//go:generate go run lodefall/game/enum/gen .

// Profile is how many colours a terminal can show.
//
// enum
type Profile uint8

// The profiles, from the richest to the plainest.
const (
	TrueColor Profile = iota
	Color256
	Color16
	NoColor
)

// Options describe a player's terminal and wishes. The zero value is true
// colour on a dark background, in Unicode.
type Options struct {
	Profile      Profile
	Light        bool
	ASCII        bool
	HighContrast bool
}

// Theme gives a style to every role. It is not changed once made.
type Theme struct {
	Options

	// Background lies behind everything. With 256 colours or more it is
	// painted, so that contrast does not depend on the terminal's own.
	Background Color

	Text, Bright, Dim, Frame, Accent, Key Style
	Health, Armour, Energy, Gold, Coin    Style
	Danger, Warning, Good                 Style

	// What stands on the board.
	Diver, Tower, Enemy, Sleeper, Rival, Lift, Portal Style

	Floor FloorStyles
	Card  CardStyles
	Boon  BoonStyles

	// Tints have a background only, for Style.On and Canvas.Tint. Without
	// enough colours Selection and Cursor are reversed, Legal is underlined,
	// and the rest vanish, so those need a glyph as well.
	Panel, Selection, Cursor, Legal, Threat, Reach Style

	// Gradients, for art: molten gold, the cold deep, embers and daylight.
	Lode, Deep, Ember, Dawn Gradient
	// Glitter is the golden end of Lode, for showers.
	Glitter Gradient

	rarities  [5]Style
	renderer  *lipgloss.Renderer
	lastBiome atomic.Pointer[derivedBiome]
}

// FloorStyles are the styles of the track's floor types and floor states.
type FloorStyles struct {
	Combat, Event, Shop, Boss          Style
	Current, Completed, Failed, Locked Style
}

// CardStyles are the styles of the kinds of card.
type CardStyles struct{ Attack, Skill, Power, Tower, Curse Style }

// BoonStyles are the styles of the families of boon.
type BoonStyles struct{ Body, Edge, Greed Style }

// New returns the theme for the given options.
func New(options Options) *Theme {
	t := &Theme{Options: options, renderer: lipgloss.NewRenderer(io.Discard)}
	// Lip Gloss only ever draws onto a canvas, which reduces the colours itself.
	t.renderer.SetColorProfile(termenv.TrueColor)
	t.renderer.SetHasDarkBackground(!options.Light)
	t.paint()
	return t
}

// Rich reports whether the terminal has enough colours for tints and fades.
func (t *Theme) Rich() bool { return t.Profile <= Color256 }

// Pictorial reports whether it can show pixels, which take block glyphs as well as colours.
func (t *Theme) Pictorial() bool { return t.Rich() && !t.ASCII }

// Rarity returns the style of a rarity: 0 is White, then Green, Blue, Purple and Red.
func (t *Theme) Rarity(rank int) Style { return t.rarities[min(max(rank, 0), len(t.rarities)-1)] }

// Wash returns a tint: the background, moved the share amount towards the colour of s.
func (t *Theme) Wash(s Style, amount float64) Style {
	if t.Profile != TrueColor || t.HighContrast {
		return Style{}
	}
	return Style{Bg: t.Background.Blend(s.Fg&^basicMask, amount)}
}

// Fade returns s moved the share amount towards the background, for ornament
// and for things that are going away. With few colours it becomes faint.
func (t *Theme) Fade(s Style, amount float64) Style {
	if t.Rich() {
		s.Fg = s.Fg.Blend(t.Background, amount)
	} else if amount > 0.3 {
		s.Attr = s.Attr&^Bold | Faint
	}
	return s
}

// Solid returns s turned inside out: bold text on a block of its colour.
func (t *Theme) Solid(s Style) Style {
	if !t.Rich() {
		return Style{Fg: s.Fg, Attr: Bold | Reverse}
	}
	return Style{Fg: t.Background, Bg: s.Fg, Attr: Bold}
}

// Ink returns a text style for a colour that content chose, such as an
// enemy's, made readable. A colour that cannot be parsed gives fallback.
func (t *Theme) Ink(hex string, fallback Style) Style {
	if hex == "" || !t.Rich() {
		return fallback
	}
	c, err := parseHex(hex)
	if err != nil {
		return fallback
	}
	return Style{Fg: t.readable(c, t.hardest(), textContrast), Attr: fallback.Attr}
}

// Gloss returns s as a Lip Gloss style, for a Bubbles part whose view will be
// pasted onto a canvas.
func (t *Theme) Gloss(s Style) lipgloss.Style {
	return t.renderer.NewStyle().
		Foreground(t.glossColor(s.Fg)).Background(t.glossColor(s.Bg)).
		Bold(s.Attr&Bold != 0).Faint(s.Attr&Faint != 0).Italic(s.Attr&Italic != 0).
		Underline(s.Attr&Underline != 0).Reverse(s.Attr&Reverse != 0)
}

func (t *Theme) glossColor(c Color) lipgloss.TerminalColor {
	if c != 0 && t.Rich() {
		return lipgloss.Color(fmt.Sprintf("#%06x", uint32(c&rgbMask)))
	}
	if basic, ok := c.Basic(); ok {
		return lipgloss.Color(strconv.Itoa(int(basic)))
	}
	return lipgloss.NoColor{}
}
