-- Edit the open file as a writer would, and write what Neovim showed after each step to the file $SHOWN.
local shown, ended = {}, false

local function wait_for(count)
  local reached = vim.wait(60000, function() return ended or #vim.diagnostic.get(0) == count end, 20)
  assert(not ended, "the server has ended")
  assert(reached, "no " .. count .. " diagnostics")
  local diagnostics, underlined = vim.diagnostic.get(0), {}
  table.sort(diagnostics, function(a, b) return a.lnum * 1000 + a.col < b.lnum * 1000 + b.col end)
  for _, d in ipairs(diagnostics) do
    table.insert(underlined, vim.fn.getline(d.lnum + 1):sub(d.col + 1, d.end_col))
  end
  table.insert(shown, underlined)
  return diagnostics
end

local function choose(diagnostic, title)
  vim.api.nvim_win_set_cursor(0, { diagnostic.lnum + 1, diagnostic.col })
  vim.ui.select = function(items, options, pick)
    for _, item in ipairs(items) do
      if options.format_item(item):find(title, 1, true) then return pick(item) end
    end
  end
  vim.lsp.buf.code_action()
end

local ok, failure = pcall(function()
  local start = vim.lsp.start or vim.lsp.start_client -- Debian 12 has Neovim 0.7
  local client = start({
    name = "proofreader",
    cmd = { vim.env.PYTHON, "-m", "proofreader", "lsp" },
    on_exit = function() ended = true end,
  })
  vim.lsp.buf_attach_client(0, client)
  choose(wait_for(2)[1], "Change to")
  choose(wait_for(1)[1], "here")
  wait_for(0)
  vim.cmd("normal! Go𠮷 colour，另一个帐号。")
  choose(wait_for(2)[1], "Fix all")
  wait_for(0)
  vim.cmd("write")
end)
vim.fn.writefile({ vim.fn.json_encode(ok and shown or { failure, shown }) }, vim.env.SHOWN)
vim.cmd("qall!")
