package diagnosis

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/orchestrator/remedy"
	"github.com/olmwave/olmwave/orchestrator/status"
)

var (
	// OLM begins a field's path with an empty index, and older releases with nothing.
	typeClause     = regexp.MustCompile(`(\S+) in body must be of type`)
	requiredClause = regexp.MustCompile(`\s(?:\[\]\.)?([\w.\[\]-]+): Required value`)
	statusClause   = regexp.MustCompile(`\s(?:\[\]\.)?(status\.[\w.\[\]-]+): `)
)

// pastCorrecting says why nobody can make the objects fit the new schema while the installed CRD is in force, if that is so.
func (s stoppage) pastCorrecting() string {
	if match := typeClause.FindStringSubmatch(s.message); match != nil {
		return "the field " + match[1] + " changes its type, so the installed CRD refuses every correction"
	}
	if match := statusClause.FindStringSubmatch(s.message); match != nil {
		return "the field " + match[1] + " is the operator's to write, so nobody can correct it while the old release runs"
	}
	for _, match := range requiredClause.FindAllStringSubmatch(s.message, -1) {
		if crd := s.installedCRD(); crd != nil && !crd.keeps(match[1]) {
			return "the field " + match[1] + " is required, and the installed CRD drops it from every correction"
		}
	}
	return ""
}

const acceptObjects = "the publisher has to ship a schema that accepts the existing objects"

func schemaIncompatible(s stoppage) (string, status.Remedy) {
	if cause := s.pastCorrecting(); cause != "" {
		return cause, s.leaveToPublisher(acceptObjects)
	}
	way := s.retry(status.Owner, "correct the objects that the new schema rejects, or remove those that are not needed")
	if csv := s.ns.CSV(s.bundle.CSV); csv != nil {
		way = way.Or(inWords(s.back(csv)))
	}
	return "", way
}

func leaveSchema(s stoppage) *remedy.Detour {
	if s.pastCorrecting() == "" {
		return nil
	}
	return s.leaveBundle(acceptObjects)
}

// keeps reports whether the API server stores a field, given by a path such as spec.ports[0].name, in any of the CRD's versions.
func (crd *installedCRD) keeps(path string) bool {
	return slices.ContainsFunc(crd.schemas, func(schema map[string]any) bool { return schemaKeeps(schema, strings.Split(path, ".")) })
}

func schemaKeeps(schema map[string]any, path []string) bool {
	if items, isList := schema["items"].(map[string]any); isList {
		return schemaKeeps(items, path)
	}
	if len(path) == 0 {
		return true
	}
	name, _, _ := strings.Cut(path[0], "[")
	properties, _ := schema["properties"].(map[string]any)
	if field, declared := cmp.Or(properties[name], schema["additionalProperties"]).(map[string]any); declared {
		return schemaKeeps(field, path[1:])
	}
	return schema["x-kubernetes-preserve-unknown-fields"] == true
}
