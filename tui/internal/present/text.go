package present

import (
	"strings"

	"lodefall/game/def"
)

// Tone is what a piece of text means. A screen gives it a colour, and plain text ignores it.
type Tone uint8

// The tones. Those of card types, floors and rarities follow, each in the order of its type.
const (
	Normal Tone = iota
	Prose       // normal, with its numbers picked out
	Dim
	Bright
	Accent
	Good
	Warning
	Danger
	Alarm      // a banner
	BossBanner // a banner too
	GoldTone
	HealthTone
	ArmourTone
	EnergyTone
	TowerTone
	RivalTone
	LiftTone
	PortalTone
	CardTones
	FloorTones  = CardTones + Tone(def.CardCurse) + 1
	RarityTones = FloorTones + Tone(def.FloorBoss) + 1
)

// Icon is a sign that a screen draws before a span. Plain text says it in words, or leaves it out.
type Icon uint8

// The icons. Those of floors and of slots follow, each in the order of its type.
const (
	NoIcon Icon = iota
	IconGold
	IconTooDear // Gold that cannot be paid
	IconHealth
	IconLives
	IconPocket
	IconStar
	IconCard
	IconUp
	IconDown
	IconFailed
	FloorIcons
	SlotIcons = FloorIcons + Icon(def.FloorBoss) + 1
	IconBoss  = FloorIcons + Icon(def.FloorBoss)
)

// Span is a piece of text in one tone.
type Span struct {
	Text string
	Tone Tone
	Icon Icon
	Bold bool
}

// Span returns text in this tone.
func (t Tone) Span(text string) Span { return Span{Text: text, Tone: t} }

// Bold returns text in this tone, stressed.
func (t Tone) Bold(text string) Span { return Span{Text: text, Tone: t, Bold: true} }

// With returns the span behind an icon.
func (s Span) With(icon Icon) Span {
	s.Icon = icon
	return s
}

// Text is a line or a paragraph.
type Text []Span

// String returns the text without its tones and icons.
func (t Text) String() string {
	var text strings.Builder
	for _, span := range t {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Sheet is the full description of one thing, a paragraph at a time. An empty paragraph is a blank line.
type Sheet []Text

// Row is a label and its value. The zero Row is a gap.
type Row struct {
	Label string
	Value Text
}

func row(label string, value ...Span) Row { return Row{label, value} }

// Question is asked before something that cannot be taken back.
type Question struct{ Title, Text, No, Yes string }

// Gold returns an amount of Gold.
func Gold(n int) Span { return GoldTone.Span(Thousands(n)).With(IconGold) }

// Price returns an amount of Gold, marked if it cannot be paid.
func Price(n int, payable bool) Span {
	if !payable {
		return Dim.Span(Thousands(n)).With(IconTooDear)
	}
	return Gold(n)
}

// Floor returns the name of a type of floor.
func Floor(floor def.FloorType) Span {
	return (FloorTones + Tone(floor)).Span(Title(floor)).With(FloorIcons + Icon(floor))
}

func rarityTone(rarity def.Rarity) Tone { return RarityTones + Tone(rarity) }
