package modkit

import (
	"encoding/json"
	"reflect"
	"strings"

	"lodefall/content/internal/format"
	"lodefall/game/def"
)

// schema is the part of JSON Schema, draft 7, that the format needs.
type schema struct {
	Draft       string             `json:"$schema,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        string             `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Pattern     string             `json:"pattern,omitempty"`
	Minimum     *int               `json:"minimum,omitempty"`
	Maximum     *int               `json:"maximum,omitempty"`
	MaxItems    int                `json:"maxItems,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Patterns    map[string]*schema `json:"patternProperties,omitempty"`
	Others      *bool              `json:"additionalProperties,omitempty"`
	Definitions map[string]*schema `json:"definitions,omitempty"`
}

const idPattern = "^[a-z0-9_]+$"

// Schema returns a JSON Schema of a mod's files, with the tunables of c. It
// requires no key, as any table may be a change to one that is already whole.
func Schema(c *def.Content) ([]byte, error) {
	known := definitions{}
	root := known.record(format.Root())
	root.Draft, root.Description, root.Definitions = "http://json-schema.org/draft-07/schema#", "A file of a Lodefall mod.", known
	root.Properties["name"] = &schema{Type: "string", Description: "In mod.toml: the mod's name."}
	root.Properties["version"] = &schema{Type: "string", Description: "In mod.toml: its version."}
	root.Properties["author"] = &schema{Type: "string", Description: "In mod.toml: who made it."}
	root.Properties["game"] = &schema{Type: "string", Description: "In mod.toml: the least version of the game that it needs."}
	root.Properties["text"] = &schema{Type: "string", Description: "In mod.toml: what it is for."}
	root.Properties["needs"] = &schema{Type: "array", Items: &schema{Type: "string"}, Description: `In mod.toml: the mods that must load before it, such as "salt" or "salt >= 1.2, < 2".`}
	for key, v := range format.Settings(&c.Tuning) {
		group, name, _ := strings.Cut(key, ".")
		shape := format.Root().Field("tuning").Shape.Field(group).Shape
		value := &schema{Type: "boolean", Description: v.FieldByName("About").String()}
		if t, ok := reflect.TypeAssert[def.Tunable](v); ok {
			value.Type, value.Minimum, value.Maximum = "integer", &t.Min, &t.Max
		}
		// The shipped file gives a figure in full, with its range.
		full := known.record(shape.Field(name).Shape)
		full.Properties["value"] = value
		known[shape.Type.Name()].Properties[name] = &schema{Description: value.Description, AnyOf: []*schema{value, full}}
	}
	return json.MarshalIndent(root, "", "  ")
}

// definitions holds the schemas that others refer to, by the names of their Go types.
type definitions map[string]*schema

func table() *schema {
	return &schema{Type: "object", Properties: map[string]*schema{}, Others: new(false)}
}

func (known definitions) record(s *format.Shape) *schema {
	t := table()
	for _, f := range s.Fields {
		t.Properties[f.Key] = known.of(f.Shape, f)
		t.Properties[f.Key].Description = f.Doc
	}
	return t
}

// shared refers to a schema, and builds it the first time.
func (known definitions) shared(s *format.Shape, build func(*format.Shape) *schema) *schema {
	name := s.Type.Name()
	if _, ok := known[name]; !ok {
		known[name] = nil // An effect holds effects.
		known[name] = build(s)
	}
	return &schema{Ref: "#/definitions/" + name}
}

func (known definitions) of(s *format.Shape, f *format.Field) *schema {
	switch s.Form {
	case format.Number:
		return &schema{Type: "integer", Minimum: &f.Min, Maximum: &f.Max}
	case format.Flag:
		return &schema{Type: "boolean"}
	case format.Word:
		return &schema{Type: "string", Enum: s.Words}
	case format.Reference:
		return &schema{Type: "string", Pattern: idPattern}
	case format.Optional:
		return known.of(s.Elem, f)
	case format.Record:
		return known.shared(s, known.record)
	case format.Stats:
		return known.shared(s, stats)
	case format.List:
		return known.list(s, f)
	case format.Keyed:
		t, keys := table(), idPattern
		if s.Words != nil {
			keys = "^(" + strings.Join(s.Words, "|") + ")$"
		}
		t.Patterns = map[string]*schema{keys: known.of(s.Elem, f)}
		return t
	default:
		return &schema{Type: "string"}
	}
}

func stats(s *format.Shape) *schema {
	t := table()
	for i, name := range s.Words {
		t.Properties[name] = &schema{Type: "integer", Description: def.Stat(i).About(), Minimum: new(-format.MaxStat), Maximum: new(format.MaxStat)}
	}
	return t
}

// list allows a list, or a table of edits to one.
func (known definitions) list(s *format.Shape, f *format.Field) *schema {
	item := known.of(s.Elem, format.Item)
	whole, edits := &schema{Type: "array", Items: item, MaxItems: f.Max}, table()
	edits.Properties[format.Add], edits.Properties[format.Remove] = whole, whole
	if s.ByPlace() {
		edits.Properties[format.Remove] = &schema{Type: "array", Items: &schema{Type: "integer", Minimum: new(1)}}
	}
	edits.Patterns = map[string]*schema{"^[0-9]+$": item}
	return &schema{AnyOf: []*schema{whole, edits}}
}
