# The npm package, as package.json describes it, and the checks of the JavaScript.

NPM_PACKAGE := $(BUILD)/npm
JS_TOOL      = $(abspath $(WEB_TOOLS))/.bin/$(1)

.PHONY: npm-loader npm-package npm-from-source npm-without-wasm test-wasm lint-js format-js

npm-loader:
	rm -rf $(NPM_PACKAGE)
	mkdir -p $(NPM_PACKAGE)
	cp ext/js/index.cjs ext/js/types.d.cts $(NPM_PACKAGE)

# All but a library. The module's types are made from its JSDoc.
npm-package: npm-loader wasm $(WEB_TOOLS)
	cp -R $(WASM_MODULE) $(NPM_PACKAGE)/wasm
	$(call JS_TOOL,tsc) --project ext/js/wasm --outDir $(NPM_PACKAGE)/wasm

# npm runs this when it installs from a git URL. WebAssembly needs far more than a C compiler, so
# it is built only for those who have said where SQLite's source is.
npm-from-source: $(LIBRARY) $(if $(filter file,$(origin SQLITE_SOURCE)),npm-without-wasm,npm-package)
	cp $(LIBRARY) $(NPM_PACKAGE)

npm-without-wasm: npm-loader
	mkdir $(NPM_PACKAGE)/wasm
	cp ext/js/wasm/package.json $(NPM_PACKAGE)/wasm
	cp ext/js/without_wasm.js $(NPM_PACKAGE)/wasm/index.js

test-wasm: wasm
	WASM_MODULE=$(WASM_MODULE) node --test-reporter spec tests/js/wasm.mjs

BIOME_ON_JS = cd ext/web && $(call JS_TOOL,biome) check --error-on-warnings \
  ../js ../../tests/js ../../tests/release
lint-js: $(WEB_TOOLS)
	$(BIOME_ON_JS)
	$(call JS_TOOL,tsc) --project ext/js

format-js: $(WEB_TOOLS)
	$(BIOME_ON_JS) --write
