package menu

import (
	"slices"

	"lodefall/game/view"
	"lodefall/tui/internal/screen"
	"lodefall/tui/theme"
)

// option is one setting, as a choice of named values.
type option struct {
	group, label, about string
	names               []string
	get                 func(view.Settings) int
	set                 func(*view.Settings, int)
	// overruled, if set, says what keeps the setting from having its effect just now, or "".
	overruled func(*screen.Context, view.Settings) string
	// moves is set if a change is best shown by an effect.
	moves bool
}

// choiceOf returns o as a choice of a field's values, each with the name at its index.
func choiceOf[T comparable](o option, field func(*view.Settings) *T, values []T, names ...string) option {
	o.names = names
	o.get = func(s view.Settings) int { return max(slices.Index(values, *field(&s)), 0) }
	o.set = func(s *view.Settings, i int) { *field(s) = values[i] }
	return o
}

func toggle(o option, field func(*view.Settings) *bool, off, on string) option {
	return choiceOf(o, field, []bool{false, true}, off, on)
}

func byReducedMotion(_ *screen.Context, s view.Settings) string {
	if s.ReducedMotion {
		return "Reduced motion is on, and overrules this."
	}
	return ""
}

var options = []option{
	toggle(option{
		group: "Motion", label: "Reduced motion", moves: true, about: "No animation, flash, particles or pulse. All that happens is still shown, and logged.",
		overruled: func(ctx *screen.Context, s view.Settings) string {
			if !s.ReducedMotion && !s.SteadyReady && ctx.Access.Steady {
				return "The command line has switched this on."
			}
			return ""
		},
	}, func(s *view.Settings) *bool { return &s.ReducedMotion }, "Off", "On"),
	choiceOf(option{label: "Animation speed", moves: true, overruled: byReducedMotion, about: "How fast a turn plays out. At any speed, a key skips it."},
		func(s *view.Settings) *view.Speed { return &s.Speed },
		[]view.Speed{view.SpeedSlow, view.SpeedNormal, view.SpeedFast, view.SpeedInstant}, "Slow", "Normal", "Fast", "Instant"),
	toggle(option{label: "Flashes", moves: true, overruled: byReducedMotion, about: "A loss flashes and shakes the screen, or fades in and out for half a second."},
		func(s *view.Settings) *bool { return &s.FlashFade }, "Flash", "Fade"),
	toggle(option{label: "Particles", moves: true, overruled: byReducedMotion, about: "How many sparks fly: all of them, or a quarter."},
		func(s *view.Settings) *bool { return &s.FewerParticles }, "Many", "Few"),
	toggle(option{label: "Highlights", moves: true, overruled: byReducedMotion, about: "Ready and the current floor pulse for a while, or stay steadily lit."},
		func(s *view.Settings) *bool { return &s.SteadyReady }, "Pulse", "Steady"),

	choiceOf(option{
		group: "Look", label: "Colours", about: "Auto goes by what the terminal says it can show. Colour never carries a meaning alone.",
		overruled: func(ctx *screen.Context, s view.Settings) string {
			if s.Colours != view.ColoursNone && ctx.Theme.Profile == theme.NoColor {
				return "NO_COLOR, the command line or the terminal has switched colour off."
			}
			return ""
		},
	}, func(s *view.Settings) *view.Colours { return &s.Colours },
		[]view.Colours{view.ColoursAuto, view.ColoursFull, view.ColoursIndexed, view.ColoursBasic, view.ColoursNone}, "Auto", "True", "256", "16", "None"),
	choiceOf(option{label: "Background", about: "Auto asks the terminal. Choose for yourself if text is hard to read."},
		func(s *view.Settings) *view.Background { return &s.Background },
		[]view.Background{view.BackgroundAuto, view.BackgroundDark, view.BackgroundLight}, "Auto", "Dark", "Light"),
	toggle(option{label: "High contrast", about: "Stronger text on pure black or white, and plainer backdrops."},
		func(s *view.Settings) *bool { return &s.HighContrast }, "Off", "On"),
	toggle(option{
		label: "ASCII only", about: "Plain characters, for a font that lacks the shapes or draws them too wide.",
		overruled: func(ctx *screen.Context, s view.Settings) string {
			if !s.ASCII && ctx.Theme.ASCII {
				return "The locale or the command line has switched this on."
			}
			return ""
		},
	}, func(s *view.Settings) *bool { return &s.ASCII }, "Off", "On"),
	toggle(option{label: "Tips", about: "Lines that explain what is new, and what a key will do. An old hand needs none."},
		func(s *view.Settings) *bool { return &s.NoTips }, "On", "Off"),

	toggle(option{group: "Sound and keys", label: "Bell", about: "The terminal's bell rings at the moments that matter. Each is shown too."},
		func(s *view.Settings) *bool { return &s.Bell }, "Off", "On"),
}
