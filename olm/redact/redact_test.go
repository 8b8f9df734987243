package redact_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/yaml"

	"github.com/olmwave/olmwave/olm/redact"
)

func TestRefusal(t *testing.T) {
	const body = `{"kind": "Thing", "metadata": {"name": "login"}, "data": {"name": "aHVudGVyMg=="},
		"spec": {"url": "db://me:s3cret@host", "pin": 73914, "pem": "first line\nsecond <line>", "verbs": ["cannot", "a"]}}`
	things := schema.GroupResource{Resource: "things"}
	invalid := func(errs ...*field.Error) error {
		return apierrors.NewInvalid(schema.GroupKind{Kind: "Thing"}, "login", errs)
	}
	denied := func(why string) error { return apierrors.NewForbidden(things, "login", errors.New(why)) }
	spec := field.NewPath("spec")
	for want, err := range map[string]error{
		`spec: Invalid value: too short`:                     invalid(field.Invalid(spec, "a", "too short")),
		`spec: Invalid value: is immutable`:                  invalid(field.Invalid(spec, map[string]string{"theirs": "}: x"}, "is immutable")),
		`spec: Invalid value: is odd`:                        invalid(field.Invalid(spec, 7, "is odd")),
		`spec: Invalid value: in Go`:                         invalid(field.Invalid(spec, struct{ F func() }{}, "in Go")),
		`spec: Invalid value: without one`:                   invalid(field.Invalid(spec, field.OmitValueType{}, "without one")),
		`[spec: Duplicate value, spec: Required value: why]`: invalid(field.Duplicate(spec, "x"), field.Required(spec, "why")),
		`spec: Unsupported value: supported values: "TCP"`:   invalid(field.NotSupported(spec, "x", []string{"TCP"})),
		`spec: Forbidden: may not change`:                    invalid(field.Forbidden(spec, "may not change\n- live\n+ new")),
		`"login" is forbidden: (hidden) is a weak password`:  denied("hunter2 is a weak password"),
		`(hidden) and (hidden) are known`:                    denied(`"s3cret" and 73914 are known`),
		`bad key (hidden), at (hidden)`:                      denied(`bad key first line\nsecond \u003cline\u003e, at second <line>`),
		`User "me" cannot patch resource "things"`:           denied(`User "me" cannot patch resource "things"`),
	} {
		redacted := redact.Refusal(err, body)
		assert.Equal(t, want, redacted.Error()[max(0, len(redacted.Error())-len(want)):])
		assert.Equal(t, apierrors.ReasonForError(err), apierrors.ReasonForError(redacted))
	}
	assert.NoError(t, redact.Refusal(nil, body))
}

func TestYAML(t *testing.T) {
	for text, want := range map[string]int{
		"a: 1\nb: *s3cret": 2, "a: &s3cret [*s3cret]": 1, "a: !!int s3cret": 1, "a: {{s3cret}}": 1, "~: s3cret": 1, "a: 1\nb: s3cret: c": 2,
	} {
		_, err := yaml.YAMLToJSON([]byte(text))
		line, message := redact.YAML(err, []byte(text))
		assert.Equal(t, want, line, text)
		assert.NotContains(t, message, "s3cret")
	}
}
