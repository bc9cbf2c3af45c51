package tui

import (
	"github.com/charmbracelet/colorprofile"

	"lodefall/game/view"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/screen"
	"lodefall/tui/theme"
)

// speeds holds how fast the animation clock runs at each setting.
var speeds = map[view.Speed]float64{view.SpeedSlow: 0.6, view.SpeedNormal: 1, view.SpeedFast: 2, view.SpeedInstant: 0}

// applySettings makes the theme, the keys and the motion from the terminal, the command
// line and the profile's settings.
func (m *root) applySettings() {
	o, s := m.config, m.ctx.Host.Settings()
	look := theme.Options{
		Profile:      o.profile(s.Colours),
		Light:        s.Background == view.BackgroundLight || s.Background == view.BackgroundAuto && o.Caps.Light,
		ASCII:        o.ASCII || o.Caps.ASCII || s.ASCII,
		HighContrast: s.HighContrast,
	}
	if m.ctx.Theme == nil || m.ctx.Theme.Options != look {
		m.ctx.Theme = theme.New(look)
	}

	still := o.ReducedMotion || s.ReducedMotion
	m.ctx.Access = screen.Access{SoftFlash: still || s.FlashFade, FewParticles: still || s.FewerParticles, Steady: still || s.SteadyReady}
	if m.ctx.Clock.Speed = speeds[s.Speed]; still || !o.Animate || !m.ctx.Clock.On() {
		m.ctx.Clock.Speed = 0
		m.ctx.Clock.Skip()
	}

	var err error
	if m.ctx.Keys, err = keys.Rebind(s.Keys); err != nil {
		m.ctx.Keys = keys.Default()
		m.ctx.Warn("The usual keys are in use, as your own have a fault: " + err.Error())
	}
}

// profile lets the setting overrule what was found out about the terminal, but not a wish for no colour.
func (o Config) profile(wish view.Colours) theme.Profile {
	switch p := o.Caps.Profile; {
	case o.NoColor || p == colorprofile.ASCII || p == colorprofile.NoTTY || wish == view.ColoursNone:
		return theme.NoColor
	case wish == view.ColoursFull:
		return theme.TrueColor
	case wish == view.ColoursIndexed:
		return theme.Color256
	case wish == view.ColoursBasic || p == colorprofile.ANSI:
		return theme.Color16
	case p == colorprofile.ANSI256:
		return theme.Color256
	default:
		return theme.TrueColor
	}
}
