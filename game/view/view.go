// Package view holds what the player may know, as plain data: no draw order,
// no future rolls, no date and no random id. Screens, bots and the agent
// protocol all read it, and recordings store it.
//
// Fields named Def point at the definition, which is public knowledge. They
// are for bots, and are nil in a view that was read back from JSON.
package view

//go:generate go run lodefall/game/enum/gen .

// View is the whole of what can be seen. Screen says which parts are set: Run
// on every screen of a run, Battle while the floor has a board (under a card
// offer too), and otherwise the part of the same name.
type View struct {
	Screen   Screen      `json:"screen"`
	Camp     *Camp       `json:"camp,omitempty"`
	Run      *Run        `json:"run,omitempty"`
	Path     *Paths      `json:"path,omitempty"`
	Battle   *Battle     `json:"battle,omitempty"`
	Reward   *Reward     `json:"reward,omitempty"`
	Shop     *Shop       `json:"shop,omitempty"`
	Event    *Event      `json:"event,omitempty"`
	Pick     *Pick       `json:"pick,omitempty"`
	Relic    *RelicOffer `json:"relic,omitempty"`
	Build    *BuildOffer `json:"build,omitempty"`
	Boon     *Descent    `json:"boon,omitempty"`
	Assembly *Assembly   `json:"assembly,omitempty"`
	Result   *Result     `json:"result,omitempty"`
	Lesson   *Lesson     `json:"lesson,omitempty"`
}

// Screen is what the game is waiting on.
//
// enum Screen
type Screen uint8

// The screens, with the commands that each takes.
const (
	ScreenCamp     Screen = iota // Dive, and camp purchases
	ScreenPath                   // Choose, or Assemble; then, once Path.Chosen is set, Confirm, or Choose another
	ScreenBattle                 // the battle's commands
	ScreenReward                 // Choose, Redraw or Skip
	ScreenRelic                  // Choose, Redraw or Skip
	ScreenBuild                  // Choose, at a deep start
	ScreenShop                   // Buy, Sell, UpgradeCard, RemoveCard, Leave
	ScreenEvent                  // Choose; then, once Event.Outcome is set, Leave
	ScreenPick                   // UpgradeCard or RemoveCard, as an event granted; or Skip
	ScreenExit                   // Lift or Descend, on a floor with no board. Run.Lift and Run.Portal say what each means.
	ScreenBoon                   // Choose
	ScreenAssembly               // Move, Wear, Ready
	ScreenResult                 // Leave, or Dive again
	ScreenGameOver               // Camp is set; nothing more can be played in this slot
)

// Term is a named thing with its one-line explanation.
type Term struct {
	Name string `json:"name"`
	Text string `json:"text,omitempty"`
	// Rank is its stacks, level or copies, where it has any.
	Rank    int  `json:"rank,omitempty"`
	Harmful bool `json:"harmful,omitempty"`
}

// Lesson is where the player is in the tutorial.
type Lesson struct {
	Name   string `json:"name"`
	Stage  int    `json:"stage"` // from 1
	Stages int    `json:"stages"`
	// Prompt says what to do now. In it, {action} stands for a key.
	Prompt string `json:"prompt"`
	// Won is what is said of the stage before, until this one's first prompt has been followed.
	Won string `json:"won,omitempty"`
	// Dash is set from the stage that teaches it.
	Dash bool `json:"dash,omitempty"`
}
