package values_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/olmwave/olmwave/orchestrator/manifests/values"
)

var declared = values.Set{
	"mcp": "master", "name": "nic", "kafka": "short", "kafka-server": "10.0.0.1", "count": int64(32), "ratio": 0.5,
	"rdma": true, "value": "declared", "loop": "$mcp", "empty": "", "cluster.dnsAddress": "172.30.0.10",
	"cluster.platform": values.Unavailable("forbidden"),
}

func TestFill(t *testing.T) {
	for _, c := range []struct {
		text, want string
		script     bool
		unfilled   []values.Unfilled
	}{
		{text: "role/$mcp", want: "role/master"},
		{text: "${mcp}s", want: "masters"},
		{text: "$mcp-$name.conf", want: "master-nic.conf"},
		{text: "tcp://$kafka-server:9092", want: "tcp://10.0.0.1:9092"},
		{text: "${kafka}-server $kafka-client", want: "short-server short-client"},
		{text: "4-$count $ratio $rdma.", want: "4-32 0.5 true."},
		{text: "a${empty}b", want: "ab"},
		{text: "$cluster.dnsAddress:53", want: "172.30.0.10:53"},
		{text: "$loop", want: "$mcp"},
		{text: "$namespace and ${other}", want: "$namespace and ${other}", unfilled: []values.Unfilled{{Placeholder: "$namespace"}, {Placeholder: "${other}"}}},
		{text: "$$mcp $${mcp} $$other $$$mcp", want: "$mcp ${mcp} $$other $$mcp"},
		{text: "pa$$word1 $${other} $$$other $$", want: "pa$$word1 $${other} $$$other $$"},
		{text: "pa$sword", want: "pa$sword", unfilled: []values.Unfilled{{Placeholder: "$sword", Stray: true}}},
		{text: "{{ $labels.x }} {{ gt $value $count }} {{ $x := 1 }} $value", want: "{{ $labels.x }} {{ gt $value 32 }} {{ $x := 1 }} declared"},
		{text: "{{ $$labels.x }} $other", want: "{{ $labels.x }} $other", unfilled: []values.Unfilled{{Placeholder: "$other"}}},
		{text: "^a$ $5 $(VAR) $$(VAR) ${A:-b} ${ $", want: "^a$ $5 $(VAR) $$(VAR) ${A:-b} ${ $"},
		{script: true, text: "echo $HOME ${f:cpu} $$ $$HOME $mcp $$mcp", want: "echo $HOME ${f:cpu} $$ $$HOME master $mcp"},
		{script: true, text: "${cluster.typo}", want: "${cluster.typo}", unfilled: []values.Unfilled{{Placeholder: "${cluster.typo}"}}},
		{script: true, text: "$cluster.platform", want: "$cluster.platform", unfilled: []values.Unfilled{{Placeholder: "$cluster.platform", Why: "forbidden"}}},
	} {
		t.Run(c.text, func(t *testing.T) {
			assert.Equal(t, values.Filled{Text: c.want, Unfilled: c.unfilled}, declared.Fill(c.text, c.script, 1000))
		})
	}
}

func TestFillStopsAtTheLimit(t *testing.T) {
	filled := values.Set{"a": strings.Repeat("x", 100)}.Fill(strings.Repeat("$a ", 1000), false, 500)
	assert.True(t, filled.TooLong)
	assert.Less(t, len(filled.Text), 700)
}

func FuzzFill(f *testing.F) {
	for _, seed := range []string{"$mcp", "$$mcp", "${mcp", "$$${a}$", "a$-$.b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		const limit = 1 << 24
		assert.Equal(t, text, values.Set{"v": text}.Fill("$v", false, limit).Text, "a value is taken as it is")
		if !strings.Contains(text, "${"+values.FactPrefix) && (!strings.Contains(text, "{{") || !strings.Contains(text, "$$")) {
			assert.Equal(t, values.Filled{Text: text}, values.Set{}.Fill(text, true, limit), "a script is left alone")
			assert.Equal(t, text, values.Set{}.Fill(text, false, limit).Text, "what has no value stays")
		}
	})
}

func TestFindTemplate(t *testing.T) {
	for text, name := range map[string]string{
		`{{ fromSecret "ns" "db" "password" }}`:                         "fromSecret",
		`a {{ $labels.x }} {{-fromConfigMap "a" "b" "c" -}}`:            "fromConfigMap",
		"{{- if eq (lookup \"v1\" \"Node\" \"\" $n).kind\n \"Node\" }}": "lookup",
		`{{ range $i, $n := (getNodesWithExactRoles "a").items }}`:      "getNodesWithExactRoles",
		`{{ printf "%s}}" .x | base64enc }}`:                            "base64enc",
		`{"a": "{{ fromClusterClaim \"name\" }}"}`:                      "fromClusterClaim",
		`{{ "6"|toInt }}`:                          "toInt",
		`{{ .ObjectNamespace }}`:                   ".ObjectNamespace",
		`{{ index $.ManagedClusterLabels.a "b" }}`: ".ManagedClusterLabels",
		`{{ skipObject }}`:                         "skipObject",
		`{{ randAlphaNum 16 }}`:                    "randAlphaNum",
		`{{ now | date "2006" }}`:                  "date",
		`{{ $a := "x" | mustToRawJSON }}`:          "mustToRawJSON",
		`{{hub- .x hub}}`:                          "hub",
	} {
		if template := values.FindTemplate(text); assert.NotNil(t, template, text) {
			assert.Equal(t, name, template.Name)
		}
	}
	for _, text := range []string{
		`{{ $labels.lookup }} {{ $value | humanize }} {{ .Labels.protect }} {{ printf "fromSecret %.2f" $value }}`,
		`{{ with query "up" }}{{ . | first | value }}{{ end }} {{ "a" | title }} {{ now }}`,
		`{{ .CommonLabels.SortedPairs.Values | join " " }} {{ template "slack.title" . }} {{/* lookup x */}}`,
		`{{ .password | b64dec | quote }} {{ .Values.ObjectName }}`,
		`{{instance}} {{ lookup }} {{ date }} {{ hubble }}`,
		`{{ lookup('env', 'HOME') }} {{ port | default(80) }}`,
		`{"a": {"b": {{}}}} fromSecret {{ unclosed`,
	} {
		assert.Nil(t, values.FindTemplate(text), text)
	}
}
