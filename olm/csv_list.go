package olm

import "slices"

// CSVList is the CSVs of a namespace, ordered by name.
type CSVList []*CSV

// Of returns every CSV of a package. There are two while one replaces the other.
func (l CSVList) Of(pkg string) []*CSV {
	return filter(l, func(c *CSV) bool { return c.Package == pkg })
}

// Newest returns the CSV of a package that no other replaces.
func (l CSVList) Newest(pkg string) *CSV {
	csvs := l.Of(pkg)
	return find(csvs, func(c *CSV) bool {
		return !slices.ContainsFunc(csvs, func(other *CSV) bool { return other != c && other.Replaces == c.Name })
	})
}

// Successor returns the CSV that is replacing csv.
func (l CSVList) Successor(csv *CSV) *CSV {
	return find(l, func(c *CSV) bool { return c.Replaces == csv.Name && c.Name != csv.Name })
}

// Predecessor returns the CSV that csv is still replacing.
func (l CSVList) Predecessor(csv *CSV) *CSV {
	if csv.Replaces == csv.Name {
		return nil
	}
	return named(l, csv.Replaces)
}

// Replacing returns a CSV whose predecessor is still there. While there is one, OLM resolves nothing in the namespace.
func (l CSVList) Replacing() *CSV {
	return find(l, func(c *CSV) bool { return l.Predecessor(c) != nil })
}

// Installed returns the newest installed release of each package.
func (l CSVList) Installed() (releases []*Release) {
	replaced := map[string]bool{}
	for _, csv := range l {
		replaced[csv.Replaces] = csv.Replaces != csv.Name
	}
	for _, csv := range l {
		if !replaced[csv.Name] {
			releases = append(releases, &csv.Release)
		}
	}
	return releases
}

// After returns what would be installed once a plan has run.
func (l CSVList) After(p *Plan) []*Release {
	releases := slices.DeleteFunc(l.Installed(), func(r *Release) bool { return p.Bundle(r.Package) != nil })
	for _, b := range p.Bundles {
		releases = append(releases, &b.Release)
	}
	return releases
}
