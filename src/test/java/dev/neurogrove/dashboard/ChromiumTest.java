package dev.neurogrove.dashboard;

class ChromiumTest extends MainPathTest {

  ChromiumTest() {
    super(BrowserProgram.CHROMIUM);
  }
}
