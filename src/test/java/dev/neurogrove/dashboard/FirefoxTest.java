package dev.neurogrove.dashboard;

class FirefoxTest extends MainPathTest {

  FirefoxTest() {
    super(BrowserProgram.FIREFOX);
  }
}
