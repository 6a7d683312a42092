// Uses the site as a person does, by real clicks and keys, on a plain server of its own on the loopback address.
'use strict';

const assert = require('node:assert/strict');
const {execFileSync} = require('node:child_process');
const fs = require('node:fs');
const http = require('node:http');
const os = require('node:os');
const path = require('node:path');
const {setTimeout: sleep} = require('node:timers/promises');
const puppeteer = require('puppeteer-core');

const firefox = process.env.SPINDRIFT_BROWSER === 'firefox';
// A screen of 1366 × 768, less a browser's bars and a task bar.
const schoolLaptop = {width: 1366, height: 640};

function desktop(...words) {
  return execFileSync(process.env.SPINDRIFT_PROGRAM, [...words, '--lang', 'en'], {encoding: 'utf8', maxBuffer: 1 << 28});
}

function lessons() {
  return JSON.parse(desktop('list', '--json')).map(({id}) => id).filter((id) => id.startsWith(process.env.SPINDRIFT_LESSONS ?? ''));
}

// The limit only guards against a hang.
async function until(condition, what = condition.toString()) {
  for (const deadline = Date.now() + Number(process.env.SPINDRIFT_PATIENCE ?? 90) * 1000; Date.now() < deadline; await sleep(40)) {
    const found = await condition();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

class Tab {
  constructor(visit, page) {
    Object.assign(this, {visit, page, complaints: []});
    page.on('pageerror', (error) => this.complaints.push(String(error)));
    page.on('console', (message) => {
      if (['error', 'warn'].includes(message.type()) && !/GPU stall due to ReadPixels|willReadFrequently|404/.test(message.text())) this.complaints.push(message.text());
    });
    page.on('request', (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(visit.origin)) this.complaints.push(`asked ${request.url()}`);
    });
  }

  ask(name, value) { return this.page.evaluate((...both) => window.spindrift.ask(...both), name, value); }
  run() { return this.ask('run'); }
  hash() { return this.page.evaluate(() => location.hash); }
  async started() { await until(() => this.page.evaluate(() => document.getElementById('first').hidden), 'the program'); }
  async reload() {
    await this.page.reload();
    await this.started();
  }
  // As if it were typed into the address bar.
  async go(address) {
    await this.page.evaluate((hash) => new Promise((done) => {
      if (location.hash === `#${hash}`) history.replaceState(null, '', '#');
      addEventListener('hashchange', () => setTimeout(done), {once: true});
      location.hash = hash;
    }), address);
  }
  settled(frame) {
    return until(async () => {
      const run = await this.run();
      return run && !run.busy && !run.playing && (frame === undefined || run.frame === frame) && run;
    }, `a pause at frame ${frame}`);
  }

  // By a path of names, such as "exercise0>showMe".
  widget(name) { return until(() => this.ask('widget', name), name); }
  async says(name, words) {
    let text;
    await until(async () => (text = (await this.widget(name)).text).includes(words)).catch(() => assert.fail(`${name} says "${text}", not "${words}"`));
    return text;
  }
  async place(name, across = 0.5, down = 0.5) {
    const box = await this.widget(name);
    return [box.x + across * box.width, box.y + down * box.height];
  }
  scrollTo(name) { return this.scrollUntilSeen(() => this.widget(name), name); }
  async scrollUntilSeen(find, what) {
    await this.page.mouse.move(...await this.place('text', 0.03));
    let lastTop;
    return until(async () => {
      const [box, area] = [await find(), await this.widget('text')];
      // A button floats over the foot of the text, until its end is reached.
      const foot = area.y + area.height - (box.y === lastTop ? 0 : 60);
      lastTop = box.y;
      if (box.y >= area.y && box.y + box.height < foot) return box;
      const away = box.y + box.height / 2 - area.y - (area.height - 60) / 2;
      await this.page.mouse.wheel({deltaY: Math.max(-600, Math.min(600, Math.round(away / 2)))});
    }, `${what} to come into sight`);
  }
  async click(name) { await this.page.mouse.click(...await this.place(name)); }
  async drag(name, from, to) {
    await this.page.mouse.move(...await this.place(name, ...from));
    await this.page.mouse.down();
    for (const share of [0.3, 0.6, 1]) {
      await this.page.mouse.move(...await this.place(name, ...from.map((start, axis) => start + share * (to[axis] - start))));
      await sleep(40);
    }
    await this.page.mouse.up();
  }
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.reverse()) await this.page.keyboard.up(key);
    await sleep(30);
  }
  async typeIn(name, text) {
    // On a busy machine the text may still be scrolling, or making room for equations, as the click lands.
    await until(async () => {
      const [x, y] = await this.place(name);
      await this.page.mouse.click(x, y);
      await sleep(100);
      return (await this.place(name))[1] === y;
    }, `${name} to hold still`);
    await this.press('Control', 'a');
    await this.page.keyboard.type(text, {delay: 10});
  }
  async choose(button, ...items) {
    if (button) await this.click(button);
    for (const words of items) {
      const item = await until(async () => (await this.ask('menu')).find(({text}) => text.startsWith(words)), words);
      await this.page.mouse.move(item.x + 20, item.y + item.height / 2, {steps: 8});
      await this.page.mouse.click(item.x + 24, item.y + item.height / 2);
    }
  }

  // Gives the path of the file that the action downloads.
  async download(action) {
    const folder = this.visit.downloads;
    for (const name of fs.readdirSync(folder)) fs.rmSync(path.join(folder, name));
    await action();
    const whole = () => {
      const names = fs.readdirSync(folder);
      return names.length === 1 && !/^\.|\.(crdownload|part)$/.test(names[0]) && fs.statSync(path.join(folder, names[0])).size > 0 && names[0];
    };
    return path.join(folder, await until(whole, 'a download'));
  }
  async open(...files) { await this.giveFiles(files, () => this.press('Control', 'o')); }
  // A busy page takes a key before it takes the order to catch its dialog, so that order is seen through first.
  async giveFiles(files, action) {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), sleep(100).then(() => this.run()).then(action)]);
    await chooser.accept(files);
  }
  async photograph(name) {
    if (process.env.SPINDRIFT_SHOTS) await sleep(300).then(() => this.page.screenshot({path: `${process.env.SPINDRIFT_SHOTS}/${name.replace('/', '-')}.png`}));
  }
  async close() {
    await this.page.close();
    assert.deepEqual(this.complaints, []);
  }
}

// One browser with a new profile, and the site in a folder of a server. `files` are served beside it.
class Visit {
  static async begin() {
    const visit = Object.assign(new Visit(), {files: {}, bytesSent: 0, scratch: fs.mkdtempSync(path.join(os.tmpdir(), 'spindrift-'))});
    visit.downloads = path.join(visit.scratch, 'downloads');
    fs.mkdirSync(visit.downloads);
    visit.server = http.createServer((request, response) => visit.serve(request, response));
    await new Promise((listening) => visit.server.listen(0, '127.0.0.1', listening));
    visit.origin = `http://127.0.0.1:${visit.server.address().port}`;
    visit.browser = await puppeteer.launch({
      executablePath: execFileSync('sh', ['-c', firefox ? 'command -v firefox-esr || command -v firefox' : 'command -v chromium'], {encoding: 'utf8'}).trim(),
      ...firefox
        // It has WebGL only on a display.
        ? {browser: 'firefox', headless: false, extraPrefsFirefox: {'browser.download.folderList': 2, 'browser.download.dir': visit.downloads,
          'browser.download.alwaysOpenPanel': false, 'webgl.force-enabled': true}}
        : {downloadBehavior: {policy: 'allow', downloadPath: visit.downloads},
          args: [...process.getuid?.() === 0 ? ['--no-sandbox'] : [], '--enable-unsafe-swiftshader', '--disable-quic', '--disable-component-update', '--lang=en-GB']},
    });
    return visit;
  }

  serve(request, response) {
    const name = decodeURIComponent(new URL(request.url, this.origin).pathname).replace(/^\/course\//, '') || 'index.html';
    const file = path.join(process.env.SPINDRIFT_SITE, path.basename(name));
    const bytes = name in this.files ? this.files[name] : fs.existsSync(file) && fs.readFileSync(file);
    this.bytesSent += bytes?.length ?? 0;
    const type = {'.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml'}[path.extname(name)];
    response.writeHead(bytes ? 200 : 404, {'Content-Type': type ?? 'application/octet-stream'}).end(bytes || '');
  }

  async open(address, {viewport = schoolLaptop, before, starts = true} = {}) {
    const tab = new Tab(this, await this.browser.newPage());
    await tab.page.setViewport(viewport);
    if (before) await tab.page.evaluateOnNewDocument(before);
    await tab.page.goto(`${this.origin}/course/index.html${address && '#'}${address}`);
    if (starts) await tab.started();
    return tab;
  }
  write(name, bytes) {
    fs.writeFileSync(path.join(this.scratch, name), bytes);
    return path.join(this.scratch, name);
  }
  async end() {
    await this.browser.close();
    this.server.close();
    fs.rmSync(this.scratch, {recursive: true});
  }
}

// A test with a browser of its own.
function visiting(body) {
  return async (context) => {
    const visit = await Visit.begin();
    try {
      await body(visit, context);
    } catch (error) {
      if (process.env.SPINDRIFT_SHOTS) await (await visit.browser.pages()).at(-1).screenshot({path: `${process.env.SPINDRIFT_SHOTS}/failed-${context.name.slice(0, 24).replaceAll(/\W/g, '-')}.png`});
      throw error;
    } finally {
      await visit.end();
    }
  };
}

module.exports = {Visit, desktop, firefox, lessons, sleep, until, visiting};
