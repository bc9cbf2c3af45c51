package view

import "lodefall/game/def"

// Profile is what one player has done, in all playthroughs.
type Profile struct {
	Achievements []Achievement `json:"achievements"`
	// Statistics holds every one, zero or not.
	Statistics []Count `json:"statistics"`
	// BestTimes are in the order of the campaign.
	BestTimes []BestTime `json:"best_times,omitempty"`
}

// Achievement is a goal, and how near it is.
type Achievement struct {
	ID   def.ID `json:"id"`
	Name string `json:"name"`
	// Goal says what earns it; Text is flavour.
	Goal     string `json:"goal"`
	Text     string `json:"text,omitempty"`
	Unlocked bool   `json:"unlocked,omitempty"`
	// Have and Need count toward a goal of the whole profile. For a goal of one run both are zero.
	Have int `json:"have,omitempty"`
	Need int `json:"need,omitempty"`
	// Kits names those that it earns.
	Kits []string `json:"kits,omitempty"`
}

// BestTime is a diver's fastest clear of a level from the first floor.
type BestTime struct {
	Level   def.ID `json:"level"`
	Name    string `json:"name"`
	DiverID def.ID `json:"diver_id"`
	Diver   string `json:"diver"`
	Turns   int    `json:"turns"`
	Seed    string `json:"seed"`
	Run     RunID  `json:"run"`
}

// Settings are a player's preferences. The zero value is the default of each.
type Settings struct {
	// Name is what scoreboards and watchers see.
	Name string `json:"name,omitempty"`
	// Watchable lets the others on a server watch the player's runs.
	Watchable bool `json:"watchable,omitempty"`

	FlashFade      bool `json:"flash_fade,omitempty"`
	FewerParticles bool `json:"fewer_particles,omitempty"`
	SteadyReady    bool `json:"steady_ready,omitempty"`
	HighContrast   bool `json:"high_contrast,omitempty"`
	// ReducedMotion stands for FlashFade, FewerParticles and SteadyReady, and no animation.
	ReducedMotion bool       `json:"reduced_motion,omitempty"`
	Bell          bool       `json:"bell,omitempty"`
	Speed         Speed      `json:"speed,omitempty"`
	ASCII         bool       `json:"ascii,omitempty"`
	Background    Background `json:"background,omitempty"`
	Colours       Colours    `json:"colours,omitempty"`
	// NoTips leaves out the lines that only a newcomer needs.
	NoTips bool `json:"no_tips,omitempty"`

	// Keys holds the keys of each action that has been rebound.
	Keys map[string][]string `json:"keys,omitempty"`
	// Mods names those that new slots are made with, in load order.
	Mods         []string `json:"mods,omitempty"`
	TutorialDone bool     `json:"tutorial_done,omitempty"`
}

// Speed is how fast animations play.
//
// enum Speed
type Speed uint8

// The speeds.
const (
	SpeedNormal Speed = iota
	SpeedFast
	SpeedInstant
	SpeedSlow
)

// Background is what the terminal's background is taken to be.
//
// enum Background
type Background uint8

// The backgrounds.
const (
	BackgroundAuto Background = iota
	BackgroundDark
	BackgroundLight
)

// Colours is how many colours the terminal is taken to have.
//
// enum Colours
type Colours uint8

// The ranges of colour.
const (
	ColoursAuto Colours = iota
	ColoursFull
	ColoursIndexed
	ColoursBasic
	ColoursNone
)

// Monitor is the game's internal state, for developers. It shows what is otherwise hidden.
type Monitor struct {
	Sections []Section `json:"sections"`
	// Events are the latest, the last one first.
	Events []Term `json:"events"`
}

// Section is a titled list of facts.
type Section struct {
	Title string `json:"title"`
	Facts []Term `json:"facts"`
}
