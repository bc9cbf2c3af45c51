package dive

import (
	"lodefall/tui/canvas"
	"lodefall/tui/internal/keys"
	"lodefall/tui/internal/present"
	"lodefall/tui/internal/screen"
	"lodefall/tui/internal/widget"
)

// offerKeys returns the keys that turn an offer down: skipping it, and drawing it again while that can be done.
func offerKeys(redraws int) []keys.Entry {
	if redraws > 0 {
		return []keys.Entry{keys.Skip.Entry(), keys.Redraw.Entry()}
	}
	return []keys.Entry{keys.Skip.Entry()}
}

// drawOfferButtons draws those keys, and the deck's, on the first row of c.
func drawOfferButtons(ctx *screen.Context, c canvas.Canvas, skip string, redraws int) {
	buttons := []widget.Button{ctx.KeyButton(keys.Skip, skip)}
	if redraws > 0 {
		buttons = append(buttons, ctx.KeyButton(keys.Redraw, present.Redraw(redraws)))
	}
	widget.Buttons(c, 0, append(buttons, ctx.KeyButton(keys.Deck, "Deck"))...)
}
