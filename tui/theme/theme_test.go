package theme

import (
	"fmt"
	"reflect"
	"testing"
)

// richThemes returns every theme whose colours are ours and not the terminal's.
func richThemes() (themes []*Theme) {
	for i := range 8 {
		themes = append(themes, New(Options{Profile: Profile(i & 1), Light: i&2 != 0, HighContrast: i&4 != 0}))
	}
	return themes
}

// textStyles finds every role by reflection, so that a new one cannot be missed.
func textStyles(th *Theme) map[string]Style {
	styles := map[string]Style{}
	var walk func(prefix string, v reflect.Value)
	walk = func(prefix string, v reflect.Value) {
		for field, value := range v.Fields() {
			if !field.IsExported() || value.Kind() != reflect.Struct {
				continue
			}
			if style, ok := value.Interface().(Style); !ok {
				walk(field.Name+".", value)
			} else if style.Bg == 0 {
				styles[prefix+field.Name] = style
			}
		}
	}
	walk("", reflect.ValueOf(th).Elem())
	for rank := range th.rarities {
		styles[fmt.Sprint("Rarity", rank)] = th.Rarity(rank)
	}
	return styles
}

var dimRoles = map[string]bool{"Dim": true, "Frame": true, "Sleeper": true, "Floor.Completed": true, "Floor.Locked": true}

func wantContrast(t *testing.T, th *Theme, what string, fg, bg Color, least float64) {
	t.Helper()
	if got := Contrast(th.shown(fg), th.shown(bg)); got < least {
		t.Errorf("%+v: %s has contrast %.2f, want %.1f", th.Options, what, got, least)
	}
}

func TestEveryTextStyleIsReadable(t *testing.T) {
	for _, th := range richThemes() {
		styles := textStyles(th)
		if len(styles) < 40 {
			t.Fatalf("found only %d styles", len(styles))
		}
		for name, style := range styles {
			least := textContrast
			if dimRoles[name] {
				least = dimContrast
			} else {
				wantContrast(t, th, name+" selected", style.Fg, th.Selection.Bg, least)
				for i, tint := range []Style{th.Cursor, th.Legal, th.Threat, th.Reach} {
					wantContrast(t, th, fmt.Sprint(name, " on tile tint ", i), th.Sharpen(style.On(tint)).Fg, tint.Bg, least)
				}
			}
			wantContrast(t, th, name, style.Fg, th.Background, least)
			wantContrast(t, th, name+" on a panel", style.Fg, th.Panel.Bg, least)
		}
		wantContrast(t, th, "Dim selected", th.Dim.Fg, th.Selection.Bg, dimContrast)
	}
}

func TestAnyPaletteGivesAReadableBoard(t *testing.T) {
	for _, th := range richThemes() {
		for _, hex := range []string{"#000000", "#ffffff", "#4f8a4a", "#0000ff", "#ffff00", "nonsense"} {
			for _, depth := range []float64{0, 0.5, 1} {
				biome := th.Biome(Palette{hex, hex, hex}, depth)
				for _, ground := range []Color{biome.Ground.Bg, biome.GroundAlt.Bg} {
					for _, unit := range []Style{th.Diver, th.Tower, th.Enemy, th.Gold, th.Lift, th.Portal} {
						wantContrast(t, th, "a unit on "+hex, th.Sharpen(unit.On(Style{Bg: ground})).Fg, ground, textContrast)
					}
					wantContrast(t, th, "a sleeper on "+hex, th.Sleeper.Fg, ground, dimContrast)
				}
				wantContrast(t, th, "rock "+hex, biome.Rock.Fg, biome.Ground.Bg, dimContrast)
				wantContrast(t, th, "accent "+hex, biome.Accent.Fg, th.Background, textContrast)
			}
			wantContrast(t, th, "ink "+hex, th.Ink(hex, th.Enemy).Fg, th.Background, textContrast)
		}
	}
}

func TestDeeperGroundIsDarker(t *testing.T) {
	for _, light := range []bool{false, true} {
		th, palette := New(Options{Light: light}), Palette{Ground: "#4f8a4a"}
		if th.Biome(palette, 1).Ground.Bg.luminance() >= th.Biome(palette, 0).Ground.Bg.luminance() {
			t.Errorf("light=%v: the last floor is no darker than the first", light)
		}
	}
}

func TestSelectionShowsWithFewColours(t *testing.T) {
	for _, profile := range []Profile{Color16, NoColor} {
		th := New(Options{Profile: profile})
		if got := th.Dim.On(th.Selection); got != (Style{Attr: Reverse}) {
			t.Errorf("%v: selected dim text is %+v, want plain reverse", profile, got)
		}
		if th.Legal.Attr == 0 || th.Cursor.Attr == 0 {
			t.Errorf("%v: legal tiles or the cursor do not show", profile)
		}
	}
}

func TestColorArithmetic(t *testing.T) {
	black, white := RGB(0), RGB(0xffffff)
	for name, c := range map[string][2]Color{
		"blend":          {black.Blend(white, 0.5), RGB(0x808080)},
		"blend past end": {black.Blend(white, 7), white},
		"blend to none":  {white.Blend(0, 0.5), white},
		"grey":           {RGB(0xff0000).Grey(), RGB(0x4c4c4c)},
		"gradient":       {Gradient{black, white, black}.At(0.5), white},
	} {
		if c[0] != c[1] {
			t.Errorf("%s = %x, want %x", name, c[0], c[1])
		}
	}
	if got := Contrast(RGB(0x777777), white); got < 4.47 || got > 4.49 {
		t.Errorf("contrast of #777777 on white = %v, want 4.48", got)
	}
	for index := 16; index < 256; index++ {
		if got := FromIndex(uint8(index)).Indexed(); int(got) != index {
			t.Errorf("colour %d comes back as %d", index, got)
		}
	}
	for index := range uint8(216) {
		if c := FromIndex(16 + index); !c.InCube() || (c ^ 1).InCube() || (c^1).Cubed() != c {
			t.Errorf("colour %d is not the cube's nearest to itself and its neighbour", 16+index)
		}
	}
	for _, bad := range []string{"", "#fff", "ffffff0", "#gggggg", "#+12345"} {
		if _, err := parseHex(bad); err == nil {
			t.Errorf("parseHex(%q) gave no error", bad)
		}
	}
}

func TestFold(t *testing.T) {
	for glyph, want := range map[rune]rune{'a': 'a', '╭': '+', '█': '#', 'ë': 'e', '☂': '*', '世': '?'} {
		if got := Fold(glyph); got != want {
			t.Errorf("Fold(%q) = %q, want %q", glyph, got, want)
		}
	}
}

func TestGoldIsNotOliveAmong256Colours(t *testing.T) {
	th := New(Options{Profile: Color256, Light: true})
	if r, g, _ := th.shown(th.Gold.Fg).Channels(); r <= g {
		t.Errorf("Gold has red %d and green %d", r, g)
	}
}
