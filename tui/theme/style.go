package theme

// Attr is a set of text attributes.
type Attr uint8

// The attributes that a Style may have.
const (
	Bold Attr = 1 << iota
	Faint
	Italic
	Underline
	Reverse
)

// Style is how a cell looks. A Style without a Bg keeps the background that
// it is drawn on.
type Style struct {
	Fg, Bg Color
	Attr   Attr
}

// Bold returns s in bold.
func (s Style) Bold() Style {
	s.Attr = s.Attr&^Faint | Bold
	return s
}

// With returns s with further attributes.
func (s Style) With(attr Attr) Style {
	s.Attr |= attr
	return s
}

// On returns s on the background of tint, with the tint's attributes added.
func (s Style) On(tint Style) Style {
	if tint.Bg != 0 {
		s.Bg = tint.Bg
	}
	if tint.Attr&Reverse != 0 {
		// Reversed, each text colour would become a patch of background.
		s.Fg, s.Attr = tint.Fg, s.Attr&^Faint
	}
	return s.With(tint.Attr)
}

// Blend returns s with its text colour moved the share t towards other's.
func (s Style) Blend(other Style, t float64) Style {
	s.Fg = s.Fg.Blend(other.Fg, t)
	if t > 0.5 {
		s.Attr = other.Attr
	}
	return s
}

// Span returns text in this style.
func (s Style) Span(text string) Span { return Span{Text: text, Style: s} }

// Span is a piece of text in one style.
type Span struct {
	Text  string
	Style Style
}
