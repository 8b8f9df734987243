package subset_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/olmwave/olmwave/orchestrator/manifests/subset"
)

func parse(t testing.TB, text string) (fields map[string]any) {
	t.Helper()
	require.NoError(t, yaml.Unmarshal([]byte("{"+text+"}"), &fields))
	return fields
}

func said(d *subset.Difference) string {
	if d == nil {
		return ""
	}
	return d.String()
}

func TestExpected(t *testing.T) {
	long := strings.Repeat("x", 200)
	for name, c := range map[string]struct{ wanted, found, difference string }{
		"subset":           {`a: {b: 1}`, `a: {b: 1, c: 2}, d: 3`, ``},
		"first by name":    {`c: 1, b: 1, a: 1`, `a: 1, b: 2, c: 2`, `b: wanted 1, found 2`},
		"missing":          {`a: {b: READY}`, ``, `a.b: wanted "READY", found nothing`},
		"type":             {`a: "1"`, `a: 1`, `a: wanted "1", found 1`},
		"map for scalar":   {`a: 1`, `a: {b: 1}`, `a: wanted 1, found {"b":1}`},
		"scalar for list":  {`a: [1]`, `a: 1`, `a: wanted [1], found 1`},
		"large integers":   {`a: 9007199254740993`, `a: 9007199254740992`, `a: wanted 9007199254740993, found 9007199254740992`},
		"zero left out":    {`unavailable: 0`, `ready: 1`, ``},
		"zero, no status":  {`unavailable: 0`, ``, `unavailable: wanted 0, found nothing`},
		"any order":        {`a: [x, {type: B}, 2]`, `a: [2, {type: A}, {type: B, more: 1}, x]`, ``},
		"item missing":     {`a: [{type: B}]`, `a: [{type: A}]`, `a: wanted an item {"type":"B"}, found none among 1`},
		"item differs":     {`a: [{type: B, status: "True"}]`, `a: [{type: B, status: "False"}, {type: A, status: "True"}]`, `a[type=B].status: wanted "True", found "False"`},
		"any namesake":     {`a: [{kind: P, ok: true}]`, `a: [{kind: P, name: p1, ok: true}, {kind: P, name: p2, ok: false}]`, ``},
		"not across items": {`a: [{b: 1, c: 1}]`, `a: [{b: 1, c: 2}, {b: 2, c: 1}]`, `a: wanted an item {"b":1,"c":1}, found none among 2`},
		"odd key":          {`a: {k8s.io/x: 1}`, `a: {k8s.io/x: 2}`, `a["k8s.io/x"]: wanted 1, found 2`},
		"long text":        {`a: ` + long + `1`, `a: ` + long + `2`, fmt.Sprintf(`a: wanted "...%s1", found "...%[1]s2"`, long[:30])},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.difference, said(subset.Expected(parse(t, c.wanted), parse(t, c.found))))
		})
	}
}

func TestApplied(t *testing.T) {
	const ownsPort = `"f:a": {'k:{"port":80,"protocol":"TCP"}': {".": {}, "f:port": {}, "f:name": {}}}`
	for name, c := range map[string]struct{ wanted, found, owned, difference string }{
		"defaults added":     {`a: [{b: 1}]`, `a: [{b: 1, c: 2}], d: 3`, ``, ``},
		"order counts":       {`a: [p, q]`, `a: [q, p]`, ``, `a[0]: wanted "p", found "q"`},
		"length counts":      {`a: [p]`, `a: [p, q]`, ``, `a: wanted ["p"], found ["p","q"]`},
		"empty text counts":  {`a: {role: ""}`, `a: {other: ""}`, ``, `a.role: wanted "", found nothing`},
		"false counts":       {`a: false`, `b: 1`, ``, `a: wanted false, found nothing`},
		"empty map counts":   {`a: {}`, `b: 1`, ``, `a: wanted {}, found nothing`},
		"rewritten, owned":   {`a: {image: x}, l: [1]`, `a: {image: mirror/x}, l: [1, 2]`, `"f:a": {"f:image": {}}, "f:l": {}`, ``},
		"taken away":         {`a: {b: 1, c: 1}`, `a: {b: 1, c: 2}`, `"f:a": {"f:b": {}}`, `a.c: wanted 1, found 2`},
		"only the map left":  {`a: {b: 1}`, `a: {b: 2}`, `"f:a": {}`, `a.b: wanted 1, found 2`},
		"others' items":      {`a: [{port: 80, name: web}]`, `a: [{port: 9, protocol: TCP}, {port: 80, protocol: TCP, name: web}]`, ownsPort, ``},
		"others' set items":  {`a: [p]`, `a: [q, p]`, `"f:a": {'v:"p"': {}}`, ``},
		"own item removed":   {`a: [{port: 80}, {port: 81}]`, `a: [{port: 80, protocol: TCP}]`, ownsPort, `a: wanted [{"port":80},{"port":81}], found [{"port":80,"protocol":"TCP"}]`},
		"own item changed":   {`a: [{port: 80, to: 1}]`, `a: [{port: 80, protocol: TCP, to: 2}]`, ownsPort, `a[0].to: wanted 1, found 2`},
		"own item rewritten": {`a: [{port: 80, name: web}]`, `a: [{port: 80, protocol: TCP, name: http}]`, ownsPort, ``},
	} {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, c.difference, said(subset.Applied(parse(t, c.wanted), parse(t, c.found), parse(t, c.owned))))
		})
	}
}

func BenchmarkExpected(b *testing.B) {
	for _, items := range []int{100, 1000} {
		b.Run(fmt.Sprintf("%d items", items), func(b *testing.B) {
			wanted, found := make([]any, items), make([]any, items)
			for i := range items {
				wanted[i] = map[string]any{"kind": "MachineConfig", "name": fmt.Sprint("config-", i)}
				found[items-1-i] = wanted[i]
			}
			for b.Loop() {
				require.Nil(b, subset.Expected(wanted, found))
			}
		})
	}
}
